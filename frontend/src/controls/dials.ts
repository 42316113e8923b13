/** The world's settings that have a slider, in Design and in Train. */
const UNIT = { low: 0, high: 1 };

export const DIALS = [
  { field: "slip", label: "Slip", help: "The chance that a move goes astray.", span: UNIT },
  {
    field: "step_reward",
    label: "Step reward",
    help: "Paid on every plain move.",
    span: { low: -4, high: 1 },
  },
  {
    field: "gamma",
    label: "Discount",
    symbol: "γ",
    help: "What a reward one step later is worth.",
    span: UNIT,
  },
] as const;
