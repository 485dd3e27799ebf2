import { type Installation, printInto, type Service } from './service.ts';

/** systemd fills in whatever follows a percent sign, in every setting. */
function literal(text: string): string {
  return text.replaceAll('%', '%%');
}

/** It reads C's escapes between quotes, which JSON's are among. */
function quoted(word: string): string {
  return literal(JSON.stringify(word));
}

export function systemd(installation: Installation): Service {
  const { node, program, folder, user } = installation;
  // It fills in variables too, but not in the first word.
  const command = `${quoted(node)} ${quoted(program).replaceAll('$', '$$$$')} start`;
  return {
    definition: `[Unit]
Description=Nightjar, a Discord referee for hidden-role games
Wants=network-online.target
After=network-online.target
# Never give up. The bot paces its own logins.
StartLimitIntervalSec=0

[Service]
User=${literal(user)}
WorkingDirectory=${literal(folder)}/
ExecStart=${command}
Restart=always
RestartSec=10
SyslogIdentifier=nightjar

[Install]
WantedBy=multi-user.target`,
    shell: 'this terminal',
    install: [
      printInto('/etc/systemd/system/nightjar.service', 'systemd', installation),
      'sudo systemctl daemon-reload',
      'sudo systemctl enable --now nightjar',
    ],
    later: {
      'To read its log': 'sudo journalctl -u nightjar -f',
      'To restart it': 'sudo systemctl restart nightjar',
      'To stop it for good': 'sudo systemctl disable --now nightjar',
    },
  };
}
