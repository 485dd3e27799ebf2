export function addUp(total, figures) {
  for (const [name, figure] of Object.entries(figures)) total[name] = (total[name] ?? 0) + figure;
}

export function addUpRows(totals, rows) {
  for (const [name, figures] of Object.entries(rows)) {
    totals[name] ??= {};
    addUp(totals[name], figures);
  }
}
