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
INSERT INTO "new_Round" ("addresseeId", "askedCategory", "askedDifficulty", "askedFrom", "askedLanguage", "askedPrompt", "askedRounds", "askedSeconds", "askedStrikes", "category", "channelId", "clue", "countAt", "counts", "day", "dealId", "dealer", "difficulty", "hidden", "hinted", "hinterId", "id", "language", "maxStrikes", "meaning", "messageId", "milliseconds", "mode", "moves", "olderBoards", "placeId", "placing", "position", "ranked", "ratingChange", "secret", "seriesId", "shared", "slot", "spelling", "startedAt", "starterId", "status", "strikes", "topic", "touchedAt", "version") SELECT "addresseeId", "askedCategory", "askedDifficulty", "askedFrom", "askedLanguage", "askedPrompt", "askedRounds", "askedSeconds", "askedStrikes", "category", "channelId", "clue", "countAt", "counts", "day", "dealId", "dealer", "difficulty", "hidden", "hinted", "hinterId", "id", "language", "maxStrikes", "meaning", "messageId", "milliseconds", "mode", "moves", "olderBoards", "placeId", "placing", "position", "ranked", "ratingChange", "secret", "seriesId", "shared", "slot", "spelling", "startedAt", "starterId", "status", "strikes", "topic", "touchedAt", "version" FROM "Round";
DROP TABLE "Round";
ALTER TABLE "new_Round" RENAME TO "Round";
CREATE UNIQUE INDEX "Round_slot_key" ON "Round"("slot");
CREATE INDEX "Round_channelId_secret_startedAt_idx" ON "Round"("channelId", "secret", "startedAt");
CREATE INDEX "Round_channelId_startedAt_idx" ON "Round"("channelId", "startedAt");
CREATE INDEX "Round_placeId_startedAt_idx" ON "Round"("placeId", "startedAt");
CREATE INDEX "Round_starterId_status_id_idx" ON "Round"("starterId", "status", "id");
CREATE INDEX "Round_dealId_status_idx" ON "Round"("dealId", "status");
CREATE INDEX "Round_status_idx" ON "Round"("status");
PRAGMA foreign_keys=ON;
PRAGMA defer_foreign_keys=OFF;

-- CreateIndex
CREATE INDEX "Autoplay_placeId_idx" ON "Autoplay"("placeId");

-- CreateIndex
CREATE INDEX "Waiter_placeId_idx" ON "Waiter"("placeId");
