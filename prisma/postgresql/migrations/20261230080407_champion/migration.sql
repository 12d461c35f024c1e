-- AlterTable
ALTER TABLE "Member" ADD COLUMN     "countedWeek" TEXT;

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

-- CreateIndex
CREATE INDEX "Crown_userId_idx" ON "Crown"("userId");
