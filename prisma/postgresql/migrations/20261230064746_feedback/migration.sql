-- CreateTable
CREATE TABLE "Feedback" (
    "id" TEXT NOT NULL,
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
    "at" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Feedback_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Correction" (
    "id" TEXT NOT NULL,
    "placeId" TEXT NOT NULL,
    "language" TEXT NOT NULL,
    "word" TEXT NOT NULL,
    "meaning" TEXT,
    "newWord" TEXT NOT NULL,
    "newSpelling" TEXT,
    "newMeaning" TEXT,

    CONSTRAINT "Correction_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "Feedback_placeId_outcome_idx" ON "Feedback"("placeId", "outcome");

-- CreateIndex
CREATE INDEX "Feedback_userId_at_idx" ON "Feedback"("userId", "at");

-- CreateIndex
CREATE INDEX "Correction_placeId_idx" ON "Correction"("placeId");
