-- CreateTable
CREATE TABLE "Upload" (
    "id" TEXT NOT NULL,
    "placeId" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "language" TEXT,
    "ranked" BOOLEAN,
    "fileName" TEXT NOT NULL,
    "file" TEXT NOT NULL,
    "choices" TEXT NOT NULL,
    "brought" TEXT,
    "createdAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Upload_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "Upload_placeId_createdAt_idx" ON "Upload"("placeId", "createdAt");
