-- AlterTable
ALTER TABLE "Contest" ADD COLUMN     "eventId" TEXT;

-- AlterTable
ALTER TABLE "DailyWord" ADD COLUMN     "topic" TEXT;

-- AlterTable
ALTER TABLE "Member" ADD COLUMN     "countedWeek" TEXT;

-- AlterTable
ALTER TABLE "Round" ADD COLUMN     "article" TEXT,
ADD COLUMN     "boardLanguage" TEXT,
ADD COLUMN     "setAside" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "topic" TEXT;

-- AlterTable
ALTER TABLE "Stage" ADD COLUMN     "idleWords" INTEGER NOT NULL DEFAULT 0,
ADD COLUMN     "interlude" TEXT,
ADD COLUMN     "interludeEnds" TIMESTAMP(3),
ADD COLUMN     "isHeld" BOOLEAN,
ADD COLUMN     "sentAt" TIMESTAMP(3),
ADD COLUMN     "topic" TEXT;

-- CreateTable
CREATE TABLE "Person" (
    "id" TEXT NOT NULL,
    "screenReader" BOOLEAN NOT NULL DEFAULT false,
    "topic" TEXT,
    "language" TEXT,

    CONSTRAINT "Person_pkey" PRIMARY KEY ("id")
);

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

-- CreateTable
CREATE TABLE "Autoplay" (
    "channelId" TEXT NOT NULL,
    "placeId" TEXT NOT NULL,
    "parentId" TEXT,
    "mode" TEXT NOT NULL,
    "category" TEXT,
    "language" TEXT,
    "isPaused" BOOLEAN NOT NULL,
    "obstacle" TEXT,
    "sentFor" TEXT,
    "sentAt" TIMESTAMP(3),

    CONSTRAINT "Autoplay_pkey" PRIMARY KEY ("channelId")
);

-- CreateTable
CREATE TABLE "Waiter" (
    "channelId" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "subject" TEXT NOT NULL,
    "placeId" TEXT NOT NULL,
    "afterMs" INTEGER NOT NULL,

    CONSTRAINT "Waiter_pkey" PRIMARY KEY ("channelId","kind","subject")
);

-- CreateTable
CREATE TABLE "WeeklyEvent" (
    "id" TEXT NOT NULL,
    "placeId" TEXT NOT NULL,
    "weekday" INTEGER NOT NULL,
    "minute" INTEGER NOT NULL,
    "channelId" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "category" TEXT,
    "roleId" TEXT,
    "setAt" TIMESTAMP(3) NOT NULL,
    "lastDay" TEXT,
    "noticedFor" TIMESTAMP(3),
    "sentAt" TIMESTAMP(3),
    "waitedAt" TIMESTAMP(3),
    "runningId" TEXT,
    "emptyWeeks" INTEGER NOT NULL,
    "obstacle" TEXT,

    CONSTRAINT "WeeklyEvent_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Champion" (
    "placeId" TEXT NOT NULL,
    "roleId" TEXT,
    "channelId" TEXT NOT NULL,
    "week" TEXT NOT NULL,
    "newsWeek" TEXT,
    "season" INTEGER NOT NULL,
    "sentFor" TEXT,
    "sentAt" TIMESTAMP(3),
    "roleFault" TEXT,
    "obstacle" TEXT,

    CONSTRAINT "Champion_pkey" PRIMARY KEY ("placeId")
);

-- CreateTable
CREATE TABLE "Crown" (
    "placeId" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "state" TEXT NOT NULL,
    "points" INTEGER NOT NULL,
    "givenRoleId" TEXT,

    CONSTRAINT "Crown_pkey" PRIMARY KEY ("placeId","userId")
);

-- CreateTable
CREATE TABLE "Activity" (
    "placeId" TEXT NOT NULL,
    "week" TEXT NOT NULL,
    "topic" TEXT NOT NULL,
    "players" INTEGER NOT NULL,
    "newPlayers" INTEGER NOT NULL,
    "rounds" INTEGER NOT NULL,
    "wins" INTEGER NOT NULL,
    "since" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Activity_pkey" PRIMARY KEY ("placeId","week","topic")
);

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
CREATE INDEX "Person_screenReader_idx" ON "Person"("screenReader");

-- CreateIndex
CREATE INDEX "Upload_placeId_createdAt_idx" ON "Upload"("placeId", "createdAt");

-- CreateIndex
CREATE INDEX "Feedback_placeId_outcome_idx" ON "Feedback"("placeId", "outcome");

-- CreateIndex
CREATE INDEX "Feedback_userId_at_idx" ON "Feedback"("userId", "at");

-- CreateIndex
CREATE INDEX "Correction_placeId_idx" ON "Correction"("placeId");

-- CreateIndex
CREATE INDEX "Autoplay_placeId_idx" ON "Autoplay"("placeId");

-- CreateIndex
CREATE INDEX "Waiter_placeId_idx" ON "Waiter"("placeId");

-- CreateIndex
CREATE INDEX "WeeklyEvent_placeId_idx" ON "WeeklyEvent"("placeId");

-- CreateIndex
CREATE INDEX "Crown_userId_idx" ON "Crown"("userId");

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
