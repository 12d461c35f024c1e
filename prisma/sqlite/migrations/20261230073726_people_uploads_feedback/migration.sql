-- AlterTable
ALTER TABLE "DailyWord" ADD COLUMN "topic" TEXT;

-- AlterTable
ALTER TABLE "Round" ADD COLUMN "topic" TEXT;

-- AlterTable
ALTER TABLE "Stage" ADD COLUMN "topic" TEXT;

-- CreateTable
CREATE TABLE "Person" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "screenReader" BOOLEAN NOT NULL DEFAULT false,
    "topic" TEXT,
    "language" TEXT
);

-- CreateTable
CREATE TABLE "Upload" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "placeId" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "language" TEXT,
    "ranked" BOOLEAN,
    "fileName" TEXT NOT NULL,
    "file" TEXT NOT NULL,
    "choices" TEXT NOT NULL,
    "brought" TEXT,
    "createdAt" DATETIME NOT NULL
);

-- CreateTable
CREATE TABLE "Feedback" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "placeId" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "source" TEXT NOT NULL,
    "category" TEXT,
    "language" TEXT NOT NULL,
    "word" TEXT NOT NULL,
    "spelling" TEXT,
    "meaning" TEXT,
    "comment" TEXT,
    "sharedIn" TEXT,
    "outcome" TEXT,
    "at" DATETIME NOT NULL
);

-- CreateTable
CREATE TABLE "Correction" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "placeId" TEXT NOT NULL,
    "language" TEXT NOT NULL,
    "word" TEXT NOT NULL,
    "meaning" TEXT,
    "newWord" TEXT NOT NULL,
    "newSpelling" TEXT,
    "newMeaning" TEXT
);

-- CreateIndex
CREATE INDEX "Person_screenReader_idx" ON "Person"("screenReader");

-- CreateIndex
CREATE INDEX "Upload_placeId_createdAt_idx" ON "Upload"("placeId", "createdAt");

-- CreateIndex
CREATE INDEX "Feedback_placeId_outcome_idx" ON "Feedback"("placeId", "outcome");

-- CreateIndex
CREATE INDEX "Feedback_userId_at_idx" ON "Feedback"("userId", "at");

-- CreateIndex
CREATE INDEX "Correction_placeId_idx" ON "Correction"("placeId");
