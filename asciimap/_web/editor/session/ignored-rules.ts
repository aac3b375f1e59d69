/** The rules whose findings the author does not want to see. The browser keeps them by project. */

import { Store } from "../../shared/storage";

export class IgnoredRules {
  private readonly store = new Store(() => undefined);
  /** They hold for this visit even if the browser will not store them. */
  private readonly byProject = new Map<string, string[]>();

  of(project: string): string[] {
    const rules = this.byProject.get(project) ?? this.store.read(keyOf(project));
    return Array.isArray(rules) ? (rules as string[]) : [];
  }

  set(project: string, rules: string[]): void {
    this.byProject.set(project, rules);
    this.store.write(keyOf(project), rules.length > 0 ? rules : null);
  }
}

function keyOf(project: string): string {
  return `asciimap ignored rules ${project}`;
}
