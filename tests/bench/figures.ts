export function median(values) {
  const sorted = values.toSorted((one, other) => one - other);
  const middle = (sorted.length - 1) / 2;
  return (sorted[Math.floor(middle)] + sorted[Math.ceil(middle)]) / 2;
}

export function rounded(value) {
  return value.toLocaleString('en', { maximumSignificantDigits: 3 });
}

export function printTable(title, rows) {
  console.log(`\n${title}`);
  console.table(rows);
}
