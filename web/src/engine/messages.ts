// What the engine in `web/engine` takes and gives.

export type Runnable = "python" | "javascript";
export type Code = { language: Runnable; text: string };
export type Sample = { input: string; output: string | null };
export type OwnProblem = { description: string; samples: Sample[]; reference: Code | null };
export type Failure = { text: string; message: string; line: number | null };
export type Tests = { all: { seed: number; failed: string[] } } | { samples: object } | { input: string };
export type Sketch = { columns: number; cells: number[] };

export type Mistake = Record<"name" | "what" | "advice" | "input" | "right" | "wrong", string>;
export type Brush = {
  value: number;
  symbol: string;
  name: string;
  shades: Record<"light" | "dark", { fill: string; text: string }>;
  isSingle: boolean;
};
export type Easel = { brushes: Brush[]; isSquare: boolean; hasFences: boolean; sides: [number, number] };

export type Problem = Record<"statement" | "heart" | "tooSlow" | "runaway", string> & {
  bounds: string[];
  samples: Sample[];
  /** Of the sample, as an input of its own. */
  firstCase: string;
  /** The usual method, its cost, and a faster idea. */
  lesson: [string, string, string];
  mistakes: Mistake[];
  solutions: Record<string, string>;
  easel: Easel | null;
};

export type Verdict = {
  html: string;
  /** The part of the command's JSON that the page uses. */
  report: {
    verdict: string | null;
    complete: boolean;
    suspects: { line: number; reason: string }[];
    fix: { line: number; source: string } | null;
    message: string | null;
    counterexample: { input: string } | null;
    /** Null unless only chosen inputs were run. */
    passed: object[] | null;
  };
  refusedLine?: number | null;
};

export type Board = {
  number: number;
  input: string;
  sketch?: Sketch;
  random?: [size: number, seed: number];
  mistake?: number;
};

/** Each request, and its reply. */
export type Calls = {
  problem: [{ number: number }, Problem];
  board: [Board, { input: string; html?: string; sketch?: Sketch | null; trouble?: Failure }];
  describe: [
    { statement: string; reference: Code | null },
    { description: string; samples: Sample[]; notes: string[] },
  ];
  check: [OwnProblem, { title: string; bounds: string[]; open: string[] }];
  judge: [{ problem: number | OwnProblem; code: Code; tests: Tests; locates: boolean }, Verdict];
};

export type Reply = { value?: unknown; failure?: Failure };
export type News = { stage?: string; steps?: number | null; advance?: number; verdict?: Verdict };

export type Program = { language: Runnable; name: string; text: string; function: string | null; hasPrelude: boolean };
export type Run = {
  input: string;
  /** Null stands for the input. */
  files: [name: string, text: string | null][];
  wanted: string[];
  seconds: number;
  memoryBytes: number;
  outputBytes: number;
};
/** With no run, the program is only compiled. */
export type Job = { mode: "check" | "exact" | "quick" | "counted"; program: Program; run: Run | null };
export type Ended = {
  ending: { status: number } | "time" | "memory" | "output";
  output: string;
  errors: string;
  files: string[];
  seconds: number;
  bytes: number;
  counts: [branch: number, times: number][];
};
export type Outcome = { ended: Ended } | { refused: string } | { trouble: string };
