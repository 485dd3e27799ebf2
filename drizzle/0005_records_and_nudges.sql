ALTER TABLE `journal` ADD `seat` integer;--> statement-breakpoint
ALTER TABLE `journal` ADD `step` integer;--> statement-breakpoint
ALTER TABLE `journal` ADD `handovers` integer;--> statement-breakpoint
ALTER TABLE `old_boards` ADD `kept_with` integer;--> statement-breakpoint
-- A game with nothing due would never ask after its host, or notice that it has been abandoned.
UPDATE `games` SET `wake_at` = `status_at` WHERE `status` = 'running' AND `wake_at` IS NULL;
