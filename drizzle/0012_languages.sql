DROP INDEX `games_by_guild`;--> statement-breakpoint
ALTER TABLE `games` ADD `language` text DEFAULT 'en' NOT NULL;--> statement-breakpoint
CREATE INDEX `games_by_guild` ON `games` (`guild_id`,`status`,`status_at`,`channel_id`,`id`,`kind`);--> statement-breakpoint
ALTER TABLE `guilds` ADD `language` text;--> statement-breakpoint
ALTER TABLE `people` ADD `language` text;--> statement-breakpoint
-- A server that has played stays English, whatever the language of its next host.
INSERT INTO `guilds` (`id`, `language`) SELECT DISTINCT `guild_id`, 'en' FROM `games` WHERE true
ON CONFLICT (`id`) DO UPDATE SET `language` = 'en';
