import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import {
  type LanguageSupport,
  bracketMatching,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { lintGutter, setDiagnostics } from "@codemirror/lint";
import { Compartment, EditorState, Transaction } from "@codemirror/state";
import { EditorView, keymap, lineNumbers, placeholder } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";

import { read, watch, write } from "./storage.ts";

export const LANGUAGES = {
  python: { title: "Python", file: "main.py", load: async () => (await import("@codemirror/lang-python")).python() },
  javascript: {
    title: "JavaScript",
    file: "main.js",
    load: async () => (await import("@codemirror/lang-javascript")).javascript(),
  },
  java: { title: "Java", file: "Main.java", load: async () => (await import("@codemirror/lang-java")).java() },
  cpp: { title: "C++", file: "main.cpp", load: async () => (await import("@codemirror/lang-cpp")).cpp() },
} satisfies Record<string, { title: string; file: string; load: () => Promise<LanguageSupport> }>;

export type Language = keyof typeof LANGUAGES;

export function languageOptions<Some extends Language>(some: readonly Some[]): [Some, string][] {
  return some.map((language) => [language, LANGUAGES[language].title]);
}

type Options = {
  label: string;
  language?: Language;
  hint?: string;
  signal: AbortSignal;
  /** The text is kept under this key, and follows what other tabs write there. Without one it cannot be edited. */
  key?: string;
  text?: string;
  changed?: () => void;
  submit?: () => void;
};

export class Editor {
  private readonly view: EditorView;

  constructor({ label, language, hint = "", signal, key, text = "", changed, submit }: Options) {
    const grammar = new Compartment();
    const keep = EditorView.updateListener.of(({ docChanged, transactions }) => {
      if (!docChanged) return;
      if (key && !transactions.some((it) => it.annotation(Transaction.remote))) write(key, this.text);
      changed?.();
    });
    const submitting = { key: "Mod-Enter", run: () => (submit?.(), Boolean(submit)) };
    // A dropped file replaces the text, which is the screen's job.
    const leavesFiles = EditorView.domEventHandlers({
      drop: ({ dataTransfer }) => Boolean(dataTransfer?.files.length),
    });
    const editing = [history(), indentOnInput(), bracketMatching(), lintGutter(), placeholder(hint), keep, leavesFiles];
    const keys = keymap.of([submitting, ...defaultKeymap, ...historyKeymap, indentWithTab]);
    this.view = new EditorView({
      doc: key ? (read(key) ?? "") : text.trimEnd(),
      extensions: [
        key ? [editing, lineNumbers(), keys] : EditorState.readOnly.of(true),
        [grammar.of([]), syntaxHighlighting(classHighlighter), indentUnit.of("    ")],
        EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" }),
      ],
    });
    // Without its grammar, as offline, it is only less colourful.
    const loading = language ? LANGUAGES[language].load() : Promise.resolve([]);
    loading.then(
      (support) => this.view.dispatch({ effects: grammar.reconfigure(support) }),
      () => {},
    );
    if (key) watch(() => this.replace(read(key) ?? "", true), signal);
    signal.addEventListener("abort", () => this.view.destroy());
  }

  get element(): HTMLElement {
    return this.view.dom;
  }

  get text(): string {
    return this.view.state.doc.toString();
  }

  /** It can be undone. */
  replace(insert: string, isRemote = false): void {
    if (insert === this.text) return;
    const changes = { from: 0, to: this.view.state.doc.length, insert };
    this.view.dispatch({ changes, annotations: Transaction.remote.of(isRemote) });
    this.mark([]);
  }

  /** The first is brought into sight. Lines count from 1. */
  mark(marks: { line: number; reason: string }[]): void {
    const { state, scrollDOM } = this.view;
    const diagnostics = marks
      .filter(({ line }) => line >= 1 && line <= state.doc.lines)
      .map(({ line, reason }, rank) => {
        const { from, to, text } = state.doc.line(line);
        return {
          from: from + text.search(/\S|$/),
          to,
          message: reason,
          severity: rank === 0 ? ("error" as const) : ("warning" as const),
        };
      });
    const first = diagnostics.at(0)?.from;
    this.view.dispatch(setDiagnostics(state, diagnostics));
    if (first !== undefined) scrollDOM.scrollTop = this.view.lineBlockAt(first).top - scrollDOM.clientHeight / 2;
  }
}
