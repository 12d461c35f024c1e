-- AlterTable
ALTER TABLE "Contest" ADD COLUMN "eventId" TEXT;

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

-- RedefineTables
PRAGMA defer_foreign_keys=ON;
PRAGMA foreign_keys=OFF;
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
INSERT INTO "new_Stage" ("aliveAt", "category", "channelId", "contestId", "deadline", "difficulty", "entrants", "id", "language", "maxStrikes", "meaning", "messageId", "phase", "placeId", "position", "ranked", "secret", "slot", "spelling", "startedAt", "topic", "version", "wasInterrupted") SELECT "aliveAt", "category", "channelId", "contestId", "deadline", "difficulty", "entrants", "id", "language", "maxStrikes", "meaning", "messageId", "phase", "placeId", "position", "ranked", "secret", "slot", "spelling", "startedAt", "topic", "version", "wasInterrupted" FROM "Stage";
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
CREATE INDEX "WeeklyEvent_placeId_idx" ON "WeeklyEvent"("placeId");
