-- AlterTable
ALTER TABLE "Round" ADD COLUMN     "article" TEXT,
ADD COLUMN     "boardLanguage" TEXT;

-- CreateTable
CREATE TABLE "Learner" (
    "userId" TEXT NOT NULL,
    "speaks" TEXT,
    "timeZone" TEXT NOT NULL DEFAULT 'UTC',
    "lastDay" TEXT,
    "streak" INTEGER NOT NULL DEFAULT 0,

    CONSTRAINT "Learner_pkey" PRIMARY KEY ("userId")
);

-- CreateTable
CREATE TABLE "Deck" (
    "id" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "source" TEXT NOT NULL,
    "language" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "serverId" TEXT NOT NULL,
    "size" INTEGER NOT NULL DEFAULT 0,
    "edition" TEXT NOT NULL DEFAULT '',
    "usedAt" TIMESTAMP(3) NOT NULL,
    "sittingId" TEXT,
    "queue" TEXT NOT NULL DEFAULT '',
    "grades" TEXT NOT NULL DEFAULT '',

    CONSTRAINT "Deck_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Card" (
    "deckId" TEXT NOT NULL,
    "key" TEXT NOT NULL,
    "position" INTEGER,
    "word" TEXT NOT NULL,
    "spelling" TEXT,
    "article" TEXT,
    "meaning" TEXT NOT NULL,
    "topic" TEXT,
    "lastDay" TEXT,
    "dueDay" TEXT,
    "gap" INTEGER,
    "stability" DOUBLE PRECISION,
    "difficulty" DOUBLE PRECISION,
    "lapses" INTEGER NOT NULL DEFAULT 0,

    CONSTRAINT "Card_pkey" PRIMARY KEY ("deckId","key")
);

-- CreateTable
CREATE TABLE "Homework" (
    "id" TEXT NOT NULL,
    "placeId" TEXT NOT NULL,
    "channelId" TEXT NOT NULL,
    "messageId" TEXT,
    "setterId" TEXT,
    "name" TEXT NOT NULL,
    "language" TEXT NOT NULL,
    "size" INTEGER NOT NULL,
    "roleId" TEXT,
    "setAt" TIMESTAMP(3) NOT NULL,
    "dueAt" TIMESTAMP(3) NOT NULL,
    "isClosed" BOOLEAN NOT NULL DEFAULT false,
    "sentAt" TIMESTAMP(3),

    CONSTRAINT "Homework_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "HomeworkWord" (
    "homeworkId" TEXT NOT NULL,
    "speaks" TEXT NOT NULL,
    "position" INTEGER NOT NULL,
    "placeId" TEXT NOT NULL,
    "word" TEXT NOT NULL,
    "spelling" TEXT,
    "article" TEXT,
    "meaning" TEXT,

    CONSTRAINT "HomeworkWord_pkey" PRIMARY KEY ("homeworkId","speaks","position")
);

-- CreateTable
CREATE TABLE "Pupil" (
    "homeworkId" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "placeId" TEXT NOT NULL,
    "done" INTEGER NOT NULL DEFAULT 0,
    "finishedAt" TIMESTAMP(3),

    CONSTRAINT "Pupil_pkey" PRIMARY KEY ("homeworkId","userId")
);

-- CreateTable
CREATE TABLE "Attempt" (
    "homeworkId" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "position" INTEGER NOT NULL,
    "placeId" TEXT NOT NULL,
    "solved" BOOLEAN NOT NULL,
    "misses" TEXT NOT NULL,
    "milliseconds" INTEGER NOT NULL,

    CONSTRAINT "Attempt_pkey" PRIMARY KEY ("homeworkId","userId","position")
);

-- CreateIndex
CREATE UNIQUE INDEX "Deck_userId_source_language_name_serverId_key" ON "Deck"("userId", "source", "language", "name", "serverId");

-- CreateIndex
CREATE INDEX "Card_deckId_dueDay_position_idx" ON "Card"("deckId", "dueDay", "position");

-- CreateIndex
CREATE INDEX "Homework_placeId_idx" ON "Homework"("placeId");

-- CreateIndex
CREATE INDEX "Homework_setterId_idx" ON "Homework"("setterId");

-- CreateIndex
CREATE INDEX "HomeworkWord_placeId_idx" ON "HomeworkWord"("placeId");

-- CreateIndex
CREATE INDEX "Pupil_userId_idx" ON "Pupil"("userId");

-- CreateIndex
CREATE INDEX "Pupil_placeId_idx" ON "Pupil"("placeId");

-- CreateIndex
CREATE INDEX "Attempt_userId_idx" ON "Attempt"("userId");

-- CreateIndex
CREATE INDEX "Attempt_placeId_idx" ON "Attempt"("placeId");
