-- AlterTable
ALTER TABLE "Member" ADD COLUMN "countedWeek" TEXT;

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

-- CreateIndex
CREATE INDEX "Crown_userId_idx" ON "Crown"("userId");
