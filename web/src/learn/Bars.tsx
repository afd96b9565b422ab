interface Bar {
  value: number;
  /** A class that colours the bar. */
  kind?: string;
}

/** A small bar chart that fills its box. What it shows must be said in words beside it too. */
export function Bars({ bars, least = 1 }: { bars: Bar[]; least?: number }) {
  const top = Math.max(least, ...bars.map(({ value }) => value));
  return (
    <div class="bars" aria-hidden="true">
      {bars.map(({ value, kind }, i) => (
        <span key={`${i} ${value}`} class={kind} style={{ "--share": value / top }} />
      ))}
    </div>
  );
}
