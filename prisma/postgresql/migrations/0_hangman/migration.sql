-- CreateEnum
CREATE TYPE "Mode" AS ENUM ('together', 'solo', 'challenge', 'daily', 'evil', 'digits', 'race', 'racer');

-- CreateEnum
CREATE TYPE "Status" AS ENUM ('open', 'won', 'lost', 'surrendered', 'expired', 'cancelled', 'closed');

-- CreateEnum
CREATE TYPE "Difficulty" AS ENUM ('easy', 'medium', 'hard');

-- CreateTable
CREATE TABLE "Round" (
    "id" TEXT NOT NULL,
    "slot" TEXT,
    "version" INTEGER NOT NULL,
    "mode" "Mode" NOT NULL,
    "status" "Status" NOT NULL,
    "guildId" TEXT NOT NULL,
    "channelId" TEXT NOT NULL,
    "messageId" TEXT,
    "starterId" TEXT,
    "seriesId" TEXT NOT NULL,
    "position" INTEGER NOT NULL,
    "raceId" TEXT,
    "day" TEXT,
    "secret" TEXT NOT NULL,
    "meaning" TEXT,
    "category" TEXT,
    "difficulty" "Difficulty",
    "clue" TEXT,
    "counts" TEXT,
    "ranked" BOOLEAN NOT NULL,
    "hinted" BOOLEAN NOT NULL,
    "maxStrikes" INTEGER NOT NULL,
    "moves" TEXT NOT NULL,
    "startedAt" TIMESTAMP(3) NOT NULL,
    "touchedAt" TIMESTAMP(3) NOT NULL,
    "deadline" TIMESTAMP(3),
    "askedStrikes" INTEGER,
    "askedDifficulty" "Difficulty",
    "askedCategory" TEXT,
    "askedRounds" INTEGER,

    CONSTRAINT "Round_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Result" (
    "roundId" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "guildId" TEXT NOT NULL,
    "seriesId" TEXT NOT NULL,
    "day" TEXT,
    "ranked" BOOLEAN NOT NULL,
    "won" BOOLEAN NOT NULL,
    "points" INTEGER NOT NULL,
    "credited" INTEGER NOT NULL,
    "hits" INTEGER NOT NULL,
    "misses" INTEGER NOT NULL,
    "at" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Result_pkey" PRIMARY KEY ("roundId","userId")
);

-- CreateTable
CREATE TABLE "Standing" (
    "guildId" TEXT NOT NULL,
    "period" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "points" INTEGER NOT NULL,
    "lonePoints" INTEGER NOT NULL,
    "played" INTEGER NOT NULL,
    "wins" INTEGER NOT NULL,
    "hits" INTEGER NOT NULL,
    "misses" INTEGER NOT NULL,
    "streak" INTEGER NOT NULL,
    "bestStreak" INTEGER NOT NULL,

    CONSTRAINT "Standing_pkey" PRIMARY KEY ("guildId","period","userId")
);

-- CreateTable
CREATE TABLE "Member" (
    "guildId" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "computerGames" INTEGER NOT NULL DEFAULT 0,
    "stumped" INTEGER NOT NULL DEFAULT 0,

    CONSTRAINT "Member_pkey" PRIMARY KEY ("userId","guildId")
);

-- CreateTable
CREATE TABLE "Server" (
    "id" TEXT NOT NULL,
    "strikes" INTEGER NOT NULL DEFAULT 6,
    "difficulty" "Difficulty",
    "category" TEXT,
    "timeZone" TEXT NOT NULL DEFAULT 'UTC',
    "mask" TEXT NOT NULL DEFAULT '*',
    "gentle" BOOLEAN NOT NULL DEFAULT false,
    "pictures" BOOLEAN NOT NULL DEFAULT true,
    "turns" BOOLEAN NOT NULL DEFAULT false,
    "supplierRoleId" TEXT,
    "channelIds" TEXT NOT NULL DEFAULT '',
    "blockedWords" TEXT NOT NULL DEFAULT '',
    "season" INTEGER NOT NULL DEFAULT 1,
    "removedAt" TIMESTAMP(3),

    CONSTRAINT "Server_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "WordList" (
    "guildId" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "ranked" BOOLEAN NOT NULL,
    "size" INTEGER NOT NULL,
    "words" TEXT NOT NULL,

    CONSTRAINT "WordList_pkey" PRIMARY KEY ("guildId","name")
);

-- CreateTable
CREATE TABLE "DailyWord" (
    "guildId" TEXT NOT NULL,
    "day" TEXT NOT NULL,
    "word" TEXT NOT NULL,
    "meaning" TEXT,
    "category" TEXT,
    "difficulty" "Difficulty",

    CONSTRAINT "DailyWord_pkey" PRIMARY KEY ("guildId","day")
);

-- CreateIndex
CREATE UNIQUE INDEX "Round_slot_key" ON "Round"("slot");

-- CreateIndex
CREATE INDEX "Round_channelId_secret_startedAt_idx" ON "Round"("channelId", "secret", "startedAt");

-- CreateIndex
CREATE INDEX "Round_guildId_idx" ON "Round"("guildId");

-- CreateIndex
CREATE INDEX "Round_starterId_idx" ON "Round"("starterId");

-- CreateIndex
CREATE INDEX "Round_raceId_idx" ON "Round"("raceId");

-- CreateIndex
CREATE INDEX "Round_status_mode_idx" ON "Round"("status", "mode");

-- CreateIndex
CREATE INDEX "Result_userId_guildId_idx" ON "Result"("userId", "guildId");

-- CreateIndex
CREATE INDEX "Result_guildId_seriesId_idx" ON "Result"("guildId", "seriesId");

-- CreateIndex
CREATE INDEX "Standing_guildId_period_points_wins_userId_idx" ON "Standing"("guildId", "period", "points" DESC, "wins" DESC, "userId");

-- CreateIndex
CREATE INDEX "Member_guildId_idx" ON "Member"("guildId");
