-- CreateTable
CREATE TABLE "Person" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "screenReader" BOOLEAN NOT NULL DEFAULT false,
    "topic" TEXT,
    "language" TEXT
);

-- CreateIndex
CREATE INDEX "Person_screenReader_idx" ON "Person"("screenReader");
