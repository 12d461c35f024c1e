-- AlterTable
ALTER TABLE "Round" ADD COLUMN     "setAside" BOOLEAN NOT NULL DEFAULT false;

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

-- CreateIndex
CREATE INDEX "Autoplay_placeId_idx" ON "Autoplay"("placeId");

-- CreateIndex
CREATE INDEX "Waiter_placeId_idx" ON "Waiter"("placeId");
