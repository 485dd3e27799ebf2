CREATE TABLE `appearances` (
	`game_id` text NOT NULL,
	`user_id` text NOT NULL,
	`side` text,
	`won` integer DEFAULT false NOT NULL,
	FOREIGN KEY (`game_id`) REFERENCES `games`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `appearances_by_user` ON `appearances` (`user_id`);--> statement-breakpoint
CREATE INDEX `appearances_by_game` ON `appearances` (`game_id`);--> statement-breakpoint
CREATE TABLE `boards` (
	`game_id` text PRIMARY KEY NOT NULL,
	`revision` integer NOT NULL,
	`moved_at` integer NOT NULL,
	`doubted_at` integer DEFAULT 0 NOT NULL,
	`shown_at` integer DEFAULT 0 NOT NULL,
	`channel_id` text,
	`message_id` text,
	`digest` text,
	`tried_at` integer,
	`tried_in` text,
	FOREIGN KEY (`game_id`) REFERENCES `games`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `facts` (
	`id` integer PRIMARY KEY NOT NULL,
	`game_id` text NOT NULL,
	`facts` text NOT NULL,
	FOREIGN KEY (`game_id`) REFERENCES `games`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `facts_by_game` ON `facts` (`game_id`);--> statement-breakpoint
CREATE TABLE `games` (
	`id` text PRIMARY KEY NOT NULL,
	`kind` text NOT NULL,
	`guild_id` text NOT NULL,
	`channel_id` text NOT NULL,
	`host_id` text,
	`status` text NOT NULL,
	`status_at` integer NOT NULL,
	`urgent` integer DEFAULT false NOT NULL,
	`blocked` text,
	`wake_at` integer,
	`outage_from` integer,
	`outage_until` integer,
	`seed` text NOT NULL,
	`details` text NOT NULL
);
--> statement-breakpoint
CREATE UNIQUE INDEX `one_open_game_a_channel` ON `games` (`channel_id`) WHERE status in ('lobby', 'running', 'suspended');--> statement-breakpoint
CREATE INDEX `games_by_guild` ON `games` (`guild_id`,`status`,`status_at`);--> statement-breakpoint
CREATE INDEX `games_by_wake` ON `games` (`wake_at`,`urgent`);--> statement-breakpoint
CREATE TABLE `guilds` (
	`id` text PRIMARY KEY NOT NULL,
	`time_zone` text,
	`removed_at` integer
);
--> statement-breakpoint
CREATE TABLE `journal` (
	`id` integer PRIMARY KEY NOT NULL,
	`game_id` text NOT NULL,
	`interaction_id` text,
	`at` integer NOT NULL,
	`entry` text NOT NULL,
	FOREIGN KEY (`game_id`) REFERENCES `games`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE UNIQUE INDEX `journal_interaction_id_unique` ON `journal` (`interaction_id`);--> statement-breakpoint
CREATE INDEX `journal_by_game` ON `journal` (`game_id`);--> statement-breakpoint
CREATE TABLE `letters` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`game_id` text NOT NULL,
	`user_id` text NOT NULL,
	`kind` text NOT NULL,
	`notice` text,
	`urgent` integer DEFAULT false NOT NULL,
	`failures` integer DEFAULT 0 NOT NULL,
	`not_before` integer DEFAULT 0 NOT NULL,
	FOREIGN KEY (`game_id`) REFERENCES `games`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE UNIQUE INDEX `one_letter_of_a_kind` ON `letters` (`game_id`,`user_id`,`kind`);--> statement-breakpoint
CREATE INDEX `letters_by_urgency` ON `letters` (`urgent`);--> statement-breakpoint
CREATE TABLE `marks` (
	`name` text PRIMARY KEY NOT NULL,
	`value` text NOT NULL
);
--> statement-breakpoint
CREATE TABLE `notes` (
	`id` integer PRIMARY KEY NOT NULL,
	`game_id` text NOT NULL,
	`seat` integer NOT NULL,
	`fact` text NOT NULL,
	FOREIGN KEY (`game_id`) REFERENCES `games`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `notes_by_seat` ON `notes` (`game_id`,`seat`);--> statement-breakpoint
CREATE TABLE `old_boards` (
	`message_id` text PRIMARY KEY NOT NULL,
	`channel_id` text NOT NULL,
	`game_id` text NOT NULL,
	FOREIGN KEY (`game_id`) REFERENCES `games`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `old_boards_by_game` ON `old_boards` (`game_id`);--> statement-breakpoint
CREATE TABLE `people` (
	`user_id` text PRIMARY KEY NOT NULL,
	`dm_channel_id` text,
	`dms` text DEFAULT 'on' NOT NULL
);
--> statement-breakpoint
CREATE TABLE `posts` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`game_id` text NOT NULL,
	`screen` text NOT NULL,
	FOREIGN KEY (`game_id`) REFERENCES `games`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `posts_by_game` ON `posts` (`game_id`);--> statement-breakpoint
CREATE TABLE `questions` (
	`id` text PRIMARY KEY NOT NULL,
	`user_id` text NOT NULL,
	`asked_at` integer NOT NULL,
	`act` text NOT NULL
);
--> statement-breakpoint
CREATE INDEX `questions_by_age` ON `questions` (`asked_at`);--> statement-breakpoint
CREATE TABLE `snapshots` (
	`game_id` text PRIMARY KEY NOT NULL,
	`version` integer NOT NULL,
	`state` text NOT NULL,
	FOREIGN KEY (`game_id`) REFERENCES `games`(`id`) ON UPDATE no action ON DELETE cascade
);
