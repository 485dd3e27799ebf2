import type { Draft } from '../table/draft.ts';
import { playOf, practiceSeats, stepOf } from '../table/table.ts';
import { applyInput } from './run-rules.ts';

export function movePracticePlayers(draft: Draft): void {
  draft.updateFeature('play', { practiceAt: null });
  const step = stepOf(draft.table);
  for (const seat of practiceSeats(draft.table)) {
    for (const move of playOf(draft.table).practiceMoves(draft.table.state, seat)) {
      const verdict = playOf(draft.table).judge(draft.table.state, seat, move);
      if (!verdict.allowed) continue;
      applyInput(draft, { type: 'move', seat, move }, { silent: verdict.choice.silent });
      if (draft.table.status !== 'running' || stepOf(draft.table) !== step) return;
    }
  }
}
