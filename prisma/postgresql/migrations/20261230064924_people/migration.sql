-- CreateTable
CREATE TABLE "Person" (
    "id" TEXT NOT NULL,
    "screenReader" BOOLEAN NOT NULL DEFAULT false,
    "topic" TEXT,
    "language" TEXT,

    CONSTRAINT "Person_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "Person_screenReader_idx" ON "Person"("screenReader");
