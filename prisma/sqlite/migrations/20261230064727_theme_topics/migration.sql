-- AlterTable
ALTER TABLE "DailyWord" ADD COLUMN "topic" TEXT;

-- AlterTable
ALTER TABLE "Round" ADD COLUMN "topic" TEXT;

-- AlterTable
ALTER TABLE "Stage" ADD COLUMN "topic" TEXT;
