-- AlterTable
ALTER TABLE "Contest" ADD COLUMN     "eventId" TEXT;

-- AlterTable
ALTER TABLE "Stage" ADD COLUMN     "idleWords" INTEGER NOT NULL DEFAULT 0,
ADD COLUMN     "interlude" TEXT,
ADD COLUMN     "interludeEnds" TIMESTAMP(3),
ADD COLUMN     "isHeld" BOOLEAN,
ADD COLUMN     "sentAt" TIMESTAMP(3);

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

-- CreateIndex
CREATE INDEX "WeeklyEvent_placeId_idx" ON "WeeklyEvent"("placeId");
