ALTER TABLE `games` ADD `language` text DEFAULT 'en' NOT NULL;--> statement-breakpoint
ALTER TABLE `guilds` ADD `language` text;--> statement-breakpoint
ALTER TABLE `people` ADD `language` text;--> statement-breakpoint
-- A server that has played stays English, whatever the language of its next host.
INSERT INTO `guilds` (`id`, `language`) SELECT DISTINCT `guild_id`, 'en' FROM `games` WHERE true
ON CONFLICT (`id`) DO UPDATE SET `language` = 'en';
