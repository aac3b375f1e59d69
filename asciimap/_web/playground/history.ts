/** Undo and redo, for any kind of edit that can give its own inverse. */

/** The last of each list is the next to be made. */
export interface Steps<Edit> {
  undo: Edit[];
  redo: Edit[];
}

export class UndoHistory<Edit> {
  steps: Steps<Edit> = { undo: [], redo: [] };

  /** `apply` makes an edit, and returns the edit that would take it back. */
  constructor(private readonly apply: (edit: Edit) => Edit) {}

  get canUndo(): boolean {
    return this.steps.undo.length > 0;
  }

  get canRedo(): boolean {
    return this.steps.redo.length > 0;
  }

  /** Remembers how to take back something that has just been done. */
  record(inverse: Edit): void {
    this.steps.undo.push(inverse);
    this.steps.redo = [];
  }

  undo(): void {
    const edit = this.steps.undo.pop();
    if (edit !== undefined) this.steps.redo.push(this.apply(edit));
  }

  redo(): void {
    const edit = this.steps.redo.pop();
    if (edit !== undefined) this.steps.undo.push(this.apply(edit));
  }
}
