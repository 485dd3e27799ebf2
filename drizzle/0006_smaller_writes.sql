CREATE TABLE `forgettings` (
	`user_id` text PRIMARY KEY NOT NULL,
	`last_message_id` integer NOT NULL
);
--> statement-breakpoint
CREATE TABLE `read_marks` (
	`game_id` text NOT NULL,
	`seat` integer NOT NULL,
	`up_to` integer NOT NULL,
	PRIMARY KEY(`game_id`, `seat`),
	FOREIGN KEY (`game_id`) REFERENCES `games`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `snapshot_fields` (
	`game_id` text NOT NULL,
	`name` text NOT NULL,
	`value` text NOT NULL,
	PRIMARY KEY(`game_id`, `name`),
	FOREIGN KEY (`game_id`) REFERENCES `snapshots`(`game_id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
DROP INDEX `appearances_by_user`;--> statement-breakpoint
ALTER TABLE `appearances` ADD `guild_id` text DEFAULT '' NOT NULL;--> statement-breakpoint
ALTER TABLE `appearances` ADD `kind` text DEFAULT '' NOT NULL;--> statement-breakpoint
UPDATE `appearances` SET (`guild_id`, `kind`) = (SELECT `guild_id`, `kind` FROM `games` WHERE `id` = `game_id`)
WHERE `game_id` IN (SELECT `id` FROM `games`);--> statement-breakpoint
CREATE INDEX `results_by_user` ON `appearances` (`user_id`,`guild_id`,`kind`,`side`,`won`) WHERE side is not null;--> statement-breakpoint
CREATE INDEX `appearances_by_user` ON `appearances` (`user_id`,`game_id`);--> statement-breakpoint
DROP INDEX `games_by_guild`;--> statement-breakpoint
CREATE INDEX `urgent_games_by_wake` ON `games` (`wake_at`) WHERE urgent = 1;--> statement-breakpoint
CREATE INDEX `games_by_guild` ON `games` (`guild_id`,`status`,`status_at`,`channel_id`,`id`);