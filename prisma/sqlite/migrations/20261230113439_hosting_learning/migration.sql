-- AlterTable
ALTER TABLE "Contest" ADD COLUMN "eventId" TEXT;

-- AlterTable
ALTER TABLE "DailyWord" ADD COLUMN "topic" TEXT;

-- AlterTable
ALTER TABLE "Member" ADD COLUMN "countedWeek" TEXT;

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

-- CreateTable
CREATE TABLE "Autoplay" (
    "channelId" TEXT NOT NULL PRIMARY KEY,
    "placeId" TEXT NOT NULL,
    "parentId" TEXT,
    "mode" TEXT NOT NULL,
    "category" TEXT,
    "language" TEXT,
    "isPaused" BOOLEAN NOT NULL,
    "obstacle" TEXT,
    "sentFor" TEXT,
    "sentAt" DATETIME
);

-- CreateTable
CREATE TABLE "Waiter" (
    "channelId" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "subject" TEXT NOT NULL,
    "placeId" TEXT NOT NULL,
    "afterMs" INTEGER NOT NULL,

    PRIMARY KEY ("channelId", "kind", "subject")
);

-- CreateTable
CREATE TABLE "WeeklyEvent" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "placeId" TEXT NOT NULL,
    "weekday" INTEGER NOT NULL,
    "minute" INTEGER NOT NULL,
    "channelId" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "category" TEXT,
    "roleId" TEXT,
    "setAt" DATETIME NOT NULL,
    "lastDay" TEXT,
    "noticedFor" DATETIME,
    "sentAt" DATETIME,
    "waitedAt" DATETIME,
    "runningId" TEXT,
    "emptyWeeks" INTEGER NOT NULL,
    "obstacle" TEXT
);

-- CreateTable
CREATE TABLE "Champion" (
    "placeId" TEXT NOT NULL PRIMARY KEY,
    "roleId" TEXT,
    "channelId" TEXT NOT NULL,
    "week" TEXT NOT NULL,
    "newsWeek" TEXT,
    "season" INTEGER NOT NULL,
    "sentFor" TEXT,
    "sentAt" DATETIME,
    "roleFault" TEXT,
    "obstacle" TEXT
);

-- CreateTable
CREATE TABLE "Crown" (
    "placeId" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "state" TEXT NOT NULL,
    "points" INTEGER NOT NULL,
    "givenRoleId" TEXT,

    PRIMARY KEY ("placeId", "userId")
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
    "since" DATETIME NOT NULL,

    PRIMARY KEY ("placeId", "week", "topic")
);

-- CreateTable
CREATE TABLE "Learner" (
    "userId" TEXT NOT NULL PRIMARY KEY,
    "speaks" TEXT,
    "timeZone" TEXT NOT NULL DEFAULT 'UTC',
    "lastDay" TEXT,
    "streak" INTEGER NOT NULL DEFAULT 0
);

-- CreateTable
CREATE TABLE "Deck" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "userId" TEXT NOT NULL,
    "source" TEXT NOT NULL,
    "language" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "serverId" TEXT NOT NULL,
    "size" INTEGER NOT NULL DEFAULT 0,
    "edition" TEXT NOT NULL DEFAULT '',
    "usedAt" DATETIME NOT NULL,
    "sittingId" TEXT,
    "queue" TEXT NOT NULL DEFAULT '',
    "grades" TEXT NOT NULL DEFAULT ''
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
    "stability" REAL,
    "difficulty" REAL,
    "lapses" INTEGER NOT NULL DEFAULT 0,

    PRIMARY KEY ("deckId", "key")
);

-- CreateTable
CREATE TABLE "Homework" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "placeId" TEXT NOT NULL,
    "channelId" TEXT NOT NULL,
    "messageId" TEXT,
    "setterId" TEXT,
    "name" TEXT NOT NULL,
    "language" TEXT NOT NULL,
    "size" INTEGER NOT NULL,
    "roleId" TEXT,
    "setAt" DATETIME NOT NULL,
    "dueAt" DATETIME NOT NULL,
    "isClosed" BOOLEAN NOT NULL DEFAULT false,
    "sentAt" DATETIME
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

    PRIMARY KEY ("homeworkId", "speaks", "position")
);

-- CreateTable
CREATE TABLE "Pupil" (
    "homeworkId" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "placeId" TEXT NOT NULL,
    "done" INTEGER NOT NULL DEFAULT 0,
    "finishedAt" DATETIME,

    PRIMARY KEY ("homeworkId", "userId")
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

    PRIMARY KEY ("homeworkId", "userId", "position")
);

-- RedefineTables
PRAGMA defer_foreign_keys=ON;
PRAGMA foreign_keys=OFF;
CREATE TABLE "new_Round" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "slot" TEXT,
    "version" INTEGER NOT NULL,
    "mode" TEXT NOT NULL,
    "language" TEXT NOT NULL DEFAULT 'en',
    "status" TEXT NOT NULL,
    "placeId" TEXT NOT NULL,
    "channelId" TEXT NOT NULL,
    "messageId" TEXT,
    "olderBoards" TEXT NOT NULL DEFAULT '',
    "starterId" TEXT,
    "seriesId" TEXT NOT NULL,
    "position" INTEGER NOT NULL,
    "day" TEXT,
    "secret" TEXT NOT NULL,
    "spelling" TEXT,
    "article" TEXT,
    "boardLanguage" TEXT,
    "meaning" TEXT,
    "category" TEXT,
    "topic" TEXT,
    "difficulty" TEXT,
    "clue" TEXT,
    "counts" TEXT,
    "ranked" BOOLEAN NOT NULL,
    "hinted" BOOLEAN NOT NULL,
    "hidden" BOOLEAN NOT NULL DEFAULT false,
    "shared" BOOLEAN NOT NULL DEFAULT false,
    "setAside" BOOLEAN NOT NULL DEFAULT false,
    "maxStrikes" INTEGER NOT NULL,
    "moves" TEXT NOT NULL,
    "startedAt" DATETIME NOT NULL,
    "touchedAt" DATETIME NOT NULL,
    "hinterId" TEXT,
    "addresseeId" TEXT,
    "countAt" DATETIME,
    "dealer" TEXT,
    "dealId" TEXT,
    "strikes" INTEGER,
    "milliseconds" INTEGER,
    "placing" INTEGER,
    "ratingChange" INTEGER,
    "askedStrikes" INTEGER,
    "askedDifficulty" TEXT,
    "askedCategory" TEXT,
    "askedRounds" INTEGER,
    "askedLanguage" TEXT,
    "askedPrompt" BOOLEAN,
    "askedSeconds" INTEGER,
    "askedFrom" INTEGER
);
INSERT INTO "new_Round" ("addresseeId", "askedCategory", "askedDifficulty", "askedFrom", "askedLanguage", "askedPrompt", "askedRounds", "askedSeconds", "askedStrikes", "category", "channelId", "clue", "countAt", "counts", "day", "dealId", "dealer", "difficulty", "hidden", "hinted", "hinterId", "id", "language", "maxStrikes", "meaning", "messageId", "milliseconds", "mode", "moves", "olderBoards", "placeId", "placing", "position", "ranked", "ratingChange", "secret", "seriesId", "shared", "slot", "spelling", "startedAt", "starterId", "status", "strikes", "touchedAt", "version") SELECT "addresseeId", "askedCategory", "askedDifficulty", "askedFrom", "askedLanguage", "askedPrompt", "askedRounds", "askedSeconds", "askedStrikes", "category", "channelId", "clue", "countAt", "counts", "day", "dealId", "dealer", "difficulty", "hidden", "hinted", "hinterId", "id", "language", "maxStrikes", "meaning", "messageId", "milliseconds", "mode", "moves", "olderBoards", "placeId", "placing", "position", "ranked", "ratingChange", "secret", "seriesId", "shared", "slot", "spelling", "startedAt", "starterId", "status", "strikes", "touchedAt", "version" FROM "Round";
DROP TABLE "Round";
ALTER TABLE "new_Round" RENAME TO "Round";
CREATE UNIQUE INDEX "Round_slot_key" ON "Round"("slot");
CREATE INDEX "Round_channelId_secret_startedAt_idx" ON "Round"("channelId", "secret", "startedAt");
CREATE INDEX "Round_channelId_startedAt_idx" ON "Round"("channelId", "startedAt");
CREATE INDEX "Round_placeId_startedAt_idx" ON "Round"("placeId", "startedAt");
CREATE INDEX "Round_starterId_status_id_idx" ON "Round"("starterId", "status", "id");
CREATE INDEX "Round_dealId_status_idx" ON "Round"("dealId", "status");
CREATE INDEX "Round_status_idx" ON "Round"("status");
CREATE TABLE "new_Stage" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "contestId" TEXT NOT NULL,
    "position" INTEGER NOT NULL,
    "slot" TEXT,
    "version" INTEGER NOT NULL,
    "phase" TEXT NOT NULL,
    "language" TEXT NOT NULL,
    "placeId" TEXT NOT NULL,
    "channelId" TEXT NOT NULL,
    "messageId" TEXT,
    "secret" TEXT NOT NULL,
    "spelling" TEXT,
    "meaning" TEXT,
    "category" TEXT,
    "topic" TEXT,
    "difficulty" TEXT,
    "ranked" BOOLEAN NOT NULL,
    "maxStrikes" INTEGER NOT NULL,
    "startedAt" DATETIME NOT NULL,
    "deadline" DATETIME NOT NULL,
    "aliveAt" DATETIME NOT NULL DEFAULT '1970-01-01 00:00:00 +00:00',
    "wasInterrupted" BOOLEAN NOT NULL DEFAULT false,
    "entrants" INTEGER NOT NULL,
    "sentAt" DATETIME,
    "isHeld" BOOLEAN,
    "idleWords" INTEGER NOT NULL DEFAULT 0,
    "interlude" TEXT,
    "interludeEnds" DATETIME
);
INSERT INTO "new_Stage" ("aliveAt", "category", "channelId", "contestId", "deadline", "difficulty", "entrants", "id", "language", "maxStrikes", "meaning", "messageId", "phase", "placeId", "position", "ranked", "secret", "slot", "spelling", "startedAt", "version", "wasInterrupted") SELECT "aliveAt", "category", "channelId", "contestId", "deadline", "difficulty", "entrants", "id", "language", "maxStrikes", "meaning", "messageId", "phase", "placeId", "position", "ranked", "secret", "slot", "spelling", "startedAt", "version", "wasInterrupted" FROM "Stage";
DROP TABLE "Stage";
ALTER TABLE "new_Stage" RENAME TO "Stage";
CREATE UNIQUE INDEX "Stage_slot_key" ON "Stage"("slot");
CREATE INDEX "Stage_contestId_idx" ON "Stage"("contestId");
CREATE INDEX "Stage_phase_idx" ON "Stage"("phase");
CREATE INDEX "Stage_placeId_idx" ON "Stage"("placeId");
CREATE INDEX "Stage_channelId_secret_startedAt_idx" ON "Stage"("channelId", "secret", "startedAt");
PRAGMA foreign_keys=ON;
PRAGMA defer_foreign_keys=OFF;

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
