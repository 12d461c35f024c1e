-- Servers become places.
ALTER TABLE "Server" RENAME TO "Place";
ALTER TABLE "Place" RENAME CONSTRAINT "Server_pkey" TO "Place_pkey";
ALTER TABLE "Round" RENAME COLUMN "guildId" TO "placeId";
ALTER TABLE "Result" RENAME COLUMN "guildId" TO "placeId";
ALTER TABLE "Standing" RENAME COLUMN "guildId" TO "placeId";
ALTER TABLE "Member" RENAME COLUMN "guildId" TO "placeId";
ALTER TABLE "WordList" RENAME COLUMN "guildId" TO "placeId";
ALTER TABLE "DailyWord" RENAME COLUMN "guildId" TO "placeId";

-- New columns and tables.
ALTER TABLE "Round" ALTER COLUMN "mode" TYPE TEXT;
DROP TYPE "Mode";
ALTER TABLE "Round" RENAME COLUMN "raceId" TO "stageId";
ALTER TABLE "Place" ADD COLUMN "language" TEXT;
ALTER TABLE "WordList" ADD COLUMN "language" TEXT NOT NULL DEFAULT 'en';
ALTER TABLE "DailyWord" ADD COLUMN "language" TEXT NOT NULL DEFAULT 'en';
ALTER TABLE "DailyWord" ADD COLUMN "spelling" TEXT;
ALTER TABLE "Round" ADD COLUMN "spelling" TEXT;
ALTER TABLE "Round" ADD COLUMN "askedLanguage" TEXT;
ALTER TABLE "Round" ADD COLUMN "askedPrompt" BOOLEAN;
ALTER TABLE "Round" ADD COLUMN "askedSeconds" INTEGER;
ALTER TABLE "Round" ADD COLUMN "askedFrom" INTEGER;
ALTER TABLE "Place" ADD COLUMN "dailyList" TEXT;
ALTER TABLE "DailyWord" ADD COLUMN "ranked" BOOLEAN NOT NULL DEFAULT true;
ALTER TABLE "Round" ADD COLUMN "language" TEXT NOT NULL DEFAULT 'en';
ALTER TABLE "Round" ADD COLUMN "olderBoards" TEXT NOT NULL DEFAULT '';
ALTER TABLE "Round" ADD COLUMN "hidden" BOOLEAN NOT NULL DEFAULT false;
ALTER TABLE "Round" ADD COLUMN "shared" BOOLEAN NOT NULL DEFAULT false;
ALTER TABLE "Round" ADD COLUMN "strikes" INTEGER;
ALTER TABLE "Round" ADD COLUMN "milliseconds" INTEGER;
ALTER TABLE "Round" ADD COLUMN "placing" INTEGER;
ALTER TABLE "Result" ADD COLUMN "gaveUp" BOOLEAN NOT NULL DEFAULT false;
ALTER TABLE "Round" ADD COLUMN "hinterId" TEXT;
ALTER TABLE "Round" ADD COLUMN "addresseeId" TEXT;
ALTER TABLE "Round" ADD COLUMN "countAt" TIMESTAMP(3);
ALTER TABLE "Result" ADD COLUMN "found" INTEGER;
ALTER TABLE "Result" ADD COLUMN "strikes" INTEGER NOT NULL DEFAULT 0;
ALTER TABLE "Result" ADD COLUMN "feats" INTEGER NOT NULL DEFAULT 0;
ALTER TABLE "Result" ADD COLUMN "badges" INTEGER NOT NULL DEFAULT 0;
ALTER TABLE "Standing" ADD COLUMN "rivalPoints" INTEGER NOT NULL DEFAULT 0;
ALTER TABLE "Standing" ADD COLUMN "badges" INTEGER NOT NULL DEFAULT 0;
ALTER TABLE "Place" ADD COLUMN "typing" BOOLEAN NOT NULL DEFAULT false;
ALTER TABLE "DailyWord" ADD COLUMN "shown" BOOLEAN NOT NULL DEFAULT false;
ALTER TABLE "DailyWord" ADD COLUMN "solved" BOOLEAN NOT NULL DEFAULT false;

CREATE TABLE "Contest" (
    "id" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "placeId" TEXT NOT NULL,
    "hostId" TEXT,
    "askedStrikes" INTEGER,
    "askedDifficulty" "Difficulty",
    "askedCategory" TEXT,
    "askedLanguage" TEXT,
    "askedPrompt" BOOLEAN,
    "askedSeconds" INTEGER,
    "askedFrom" INTEGER,
    "askedRounds" INTEGER,

    CONSTRAINT "Contest_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "Stage" (
    "id" TEXT NOT NULL,
    "contestId" TEXT NOT NULL,
    "position" INTEGER NOT NULL,
    "slot" TEXT,
    "version" INTEGER NOT NULL,
    "status" "Status" NOT NULL,
    "language" TEXT NOT NULL,
    "placeId" TEXT NOT NULL,
    "channelId" TEXT NOT NULL,
    "messageId" TEXT,
    "secret" TEXT NOT NULL,
    "spelling" TEXT,
    "meaning" TEXT,
    "category" TEXT,
    "difficulty" "Difficulty",
    "ranked" BOOLEAN NOT NULL,
    "maxStrikes" INTEGER NOT NULL,
    "startedAt" TIMESTAMP(3) NOT NULL,
    "deadline" TIMESTAMP(3) NOT NULL,
    "lastCall" BOOLEAN NOT NULL,
    "waiting" BOOLEAN NOT NULL DEFAULT false,
    "entrants" INTEGER NOT NULL,

    CONSTRAINT "Stage_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "Seat" (
    "contestId" TEXT NOT NULL,
    "number" INTEGER NOT NULL,
    "placeId" TEXT NOT NULL,
    "userId" TEXT,
    "wins" INTEGER NOT NULL,
    "outAt" INTEGER,
    "lostTo" INTEGER,
    "isWinner" BOOLEAN NOT NULL,
    "ratingChange" INTEGER,

    CONSTRAINT "Seat_pkey" PRIMARY KEY ("contestId", "number")
);

CREATE TABLE "Vote" (
    "roundId" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "placeId" TEXT NOT NULL,
    "turn" INTEGER NOT NULL,
    "guess" TEXT NOT NULL,
    "castAt" DOUBLE PRECISION NOT NULL,
    "found" INTEGER NOT NULL DEFAULT 0,
    "hits" INTEGER NOT NULL DEFAULT 0,
    "misses" INTEGER NOT NULL DEFAULT 0,

    CONSTRAINT "Vote_pkey" PRIMARY KEY ("roundId", "userId")
);

CREATE TABLE "Rating" (
    "placeId" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "mu" DOUBLE PRECISION NOT NULL,
    "sigma" DOUBLE PRECISION NOT NULL,
    "points" INTEGER NOT NULL,
    "games" INTEGER NOT NULL,
    "wins" INTEGER NOT NULL,
    "rivals" TEXT NOT NULL,

    CONSTRAINT "Rating_pkey" PRIMARY KEY ("userId", "placeId")
);

CREATE TABLE "DailyPost" (
    "placeId" TEXT NOT NULL,
    "isOn" BOOLEAN NOT NULL,
    "channelId" TEXT NOT NULL,
    "minute" INTEGER NOT NULL,
    "roleId" TEXT,
    "setAt" TIMESTAMP(3) NOT NULL,
    "lastDay" TEXT,
    "sentAt" TIMESTAMP(3),
    "obstacle" TEXT,
    "refusedDays" INTEGER NOT NULL,

    CONSTRAINT "DailyPost_pkey" PRIMARY KEY ("placeId")
);

CREATE TABLE "Phrase" (
    "id" TEXT NOT NULL,
    "placeId" TEXT NOT NULL,
    "authorId" TEXT NOT NULL,
    "text" TEXT NOT NULL,

    CONSTRAINT "Phrase_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "Mark" (
    "hash" TEXT NOT NULL,
    "until" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Mark_pkey" PRIMARY KEY ("hash")
);

CREATE TABLE "Job" (
    "kind" TEXT NOT NULL,
    "subject" TEXT NOT NULL,
    "placeId" TEXT,
    "dueAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Job_pkey" PRIMARY KEY ("kind", "subject")
);

DROP INDEX "Round_guildId_idx";
DROP INDEX "Round_starterId_idx";
DROP INDEX "Round_raceId_idx";
DROP INDEX "Round_status_mode_idx";
DROP INDEX "Result_userId_guildId_idx";
DROP INDEX "Result_guildId_seriesId_idx";
DROP INDEX "Standing_guildId_period_points_wins_userId_idx";
DROP INDEX "Member_guildId_idx";
CREATE INDEX "Round_placeId_startedAt_idx" ON "Round"("placeId", "startedAt");
CREATE INDEX "Round_stageId_status_idx" ON "Round"("stageId", "status");
CREATE INDEX "Round_starterId_status_id_idx" ON "Round"("starterId", "status", "id");
CREATE INDEX "Round_status_idx" ON "Round"("status");
CREATE INDEX "Result_userId_placeId_roundId_idx" ON "Result"("userId", "placeId", "roundId");
CREATE INDEX "Result_placeId_seriesId_idx" ON "Result"("placeId", "seriesId");
CREATE INDEX "Standing_placeId_period_points_wins_userId_idx" ON "Standing"("placeId", "period", "points" DESC, "wins" DESC, "userId");
CREATE INDEX "Member_placeId_idx" ON "Member"("placeId");
CREATE INDEX "Contest_placeId_idx" ON "Contest"("placeId");
CREATE INDEX "Contest_hostId_idx" ON "Contest"("hostId");
CREATE UNIQUE INDEX "Stage_slot_key" ON "Stage"("slot");
CREATE INDEX "Stage_contestId_idx" ON "Stage"("contestId");
CREATE INDEX "Stage_placeId_idx" ON "Stage"("placeId");
CREATE INDEX "Stage_channelId_secret_startedAt_idx" ON "Stage"("channelId", "secret", "startedAt");
CREATE INDEX "Seat_userId_placeId_idx" ON "Seat"("userId", "placeId");
CREATE INDEX "Seat_placeId_idx" ON "Seat"("placeId");
CREATE INDEX "Rating_placeId_points_wins_userId_idx" ON "Rating"("placeId", "points" DESC, "wins" DESC, "userId");
CREATE INDEX "Phrase_placeId_idx" ON "Phrase"("placeId");
CREATE INDEX "Phrase_authorId_idx" ON "Phrase"("authorId");
CREATE INDEX "Job_dueAt_idx" ON "Job"("dueAt");

-- All direct messages shared the place "dm". Each person gets their own, and what names nobody goes to "user:".
UPDATE "Round" SET "placeId" = 'user:' || COALESCE(
    "starterId", (SELECT MAX(other."starterId") FROM "Round" other WHERE other."channelId" = "Round"."channelId"), '')
WHERE "placeId" = 'dm';
UPDATE "Round" SET "slot" = REPLACE("slot", ':dm:', ':' || "placeId" || ':') WHERE "slot" LIKE '%:dm:%';
UPDATE "Result" SET "placeId" = 'user:' || "userId" WHERE "placeId" = 'dm';
UPDATE "Standing" SET "placeId" = 'user:' || "userId" WHERE "placeId" = 'dm';
UPDATE "Member" SET "placeId" = 'user:' || "userId" WHERE "placeId" = 'dm';
INSERT INTO "DailyWord" ("placeId", "day", "word", "meaning", "category", "difficulty")
SELECT played."placeId", drawn."day", drawn."word", drawn."meaning", drawn."category", drawn."difficulty"
FROM "DailyWord" drawn
JOIN (SELECT DISTINCT "placeId", "day" FROM "Round" WHERE "placeId" LIKE 'user:_%') played ON played."day" = drawn."day"
WHERE drawn."placeId" = 'dm';
UPDATE "DailyWord" SET "placeId" = 'user:' WHERE "placeId" = 'dm';
UPDATE "DailyWord" SET "solved" = true WHERE ("placeId", "day") IN (SELECT "placeId", "day" FROM "Result" WHERE "won");
UPDATE "Place" SET "id" = 'user:' WHERE "id" = 'dm';
INSERT INTO "Place" ("id")
SELECT "placeId" FROM "Round" WHERE "placeId" LIKE 'user:_%' UNION SELECT "placeId" FROM "Member" WHERE "placeId" LIKE 'user:_%';
-- Every place so far has played in English, and stays so.
UPDATE "Place" SET "language" = 'en';

-- A server without the bot is erased by a job. One that has played since the bot left is still in use.
INSERT INTO "Job" ("kind", "subject", "placeId", "dueAt")
SELECT 'erase-place', "id", "id",
    CASE WHEN "playedAt" > "removedAt" THEN "playedAt" + INTERVAL '180 days' ELSE "removedAt" + INTERVAL '30 days' END
FROM (
    SELECT "id", "removedAt", (SELECT MAX("startedAt") FROM "Round" WHERE "placeId" = "Place"."id") AS "playedAt"
    FROM "Place" WHERE "removedAt" IS NOT NULL
) removed;
ALTER TABLE "Place" DROP COLUMN "removedAt";

-- A race was a round without moves, and a match a series of them. Now they are stages of a contest.
INSERT INTO "Contest" ("id", "kind", "placeId", "hostId", "askedStrikes", "askedDifficulty", "askedCategory", "askedRounds")
SELECT "seriesId", 'race', "placeId", "starterId", "askedStrikes", "askedDifficulty", "askedCategory", "askedRounds"
FROM (
    SELECT *, ROW_NUMBER() OVER (PARTITION BY "seriesId" ORDER BY "position" DESC) AS "fromLast"
    FROM "Round" WHERE "mode" = 'race'
) races
WHERE "fromLast" = 1;
INSERT INTO "Stage" (
    "id", "contestId", "position", "slot", "version", "status", "language", "placeId", "channelId", "messageId",
    "secret", "meaning", "category", "difficulty", "ranked", "maxStrikes", "startedAt", "deadline", "lastCall", "entrants")
SELECT "id", "seriesId", "position", "slot", "version", "status", "language", "placeId", "channelId", "messageId",
    "secret", "meaning", "category", "difficulty", "ranked", "maxStrikes", "startedAt",
    CASE WHEN "status" = 'open' THEN "deadline" ELSE "touchedAt" END, false,
    (SELECT COUNT(*) FROM "Round" racer WHERE racer."stageId" = race."id" AND race."status" = 'closed')
FROM "Round" race WHERE "mode" = 'race';
INSERT INTO "Job" ("kind", "subject", "placeId", "dueAt")
SELECT 'close-stage', "id", "placeId", "deadline" FROM "Stage" WHERE "status" = 'open';
DELETE FROM "Round" WHERE "mode" = 'race';
ALTER TABLE "Round" DROP COLUMN "deadline";

-- Racers were ranked as their race was drawn. Now their strikes, time and placing are stored.
UPDATE "Round" SET
    "strikes" = (SELECT MAX("misses") FROM "Result" WHERE "roundId" = "Round"."id"),
    "milliseconds" = ROUND(EXTRACT(EPOCH FROM "touchedAt" - "startedAt") * 1000)
WHERE "stageId" IS NOT NULL AND "status" = 'won';
UPDATE "Round" SET "placing" = ranked."placing"
FROM (
    SELECT "id", ROW_NUMBER() OVER (PARTITION BY "stageId" ORDER BY "strikes", "milliseconds", "startedAt", "id") AS "placing"
    FROM "Round" WHERE "status" = 'won' AND "stageId" IN (SELECT "id" FROM "Stage" WHERE "status" = 'closed')
) ranked
WHERE ranked."id" = "Round"."id";

-- Badges are worked out from the strikes and the feats of wins, so earlier wins get theirs. The bits are those of FEATS.
UPDATE "Result" SET
    "strikes" = won."strikes",
    "feats" = CASE WHEN "Result"."hits" > 0 THEN won."feats" ELSE 0 END
FROM (
    SELECT "id", missed."strikes",
        CASE WHEN missed."strikes" = 0 AND NOT "hinted" THEN 1 ELSE 0 END
        + CASE WHEN missed."strikes" = "maxStrikes" - 1 AND "maxStrikes" > 3 THEN 2 ELSE 0 END
        + CASE WHEN "difficulty" = 'hard' AND NOT "hinted" THEN 4 ELSE 0 END
        + CASE WHEN LENGTH("secret") >= 12 THEN 8 ELSE 0 END
        + CASE WHEN "mode" = 'evil' AND "maxStrikes" <= 6 THEN 16 ELSE 0 END
        + CASE WHEN "placing" = 1 AND "stageId" IN (SELECT "id" FROM "Stage" WHERE "entrants" > 1) THEN 32 ELSE 0 END AS "feats"
    FROM "Round"
    JOIN (SELECT "roundId", SUM("misses") AS "strikes" FROM "Result" WHERE "won" GROUP BY "roundId") missed ON "roundId" = "id"
) won
WHERE won."id" = "Result"."roundId";
