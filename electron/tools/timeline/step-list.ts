import { read } from '../../adsk';
import type { Design } from '../../adsk';
import { timelineSteps } from '../kit';
import type { Range, TimelineStep } from '../kit';

/** The timeline's steps by their index, without reading those that are not asked for. */
export class StepList {
  readonly total: number;
  /** How many steps are before the marker. */
  readonly marker: number;
  /** The collapsed groups, each with its row and how many more steps than rows it takes. */
  private readonly folds: { row: number; hidden: number }[];

  constructor(private readonly design: Design) {
    const groups = { items: { isCollapsed: true, index: true, count: true } } as const;
    const { timeline } = read(design, { timeline: { count: true, markerPosition: true, timelineGroups: groups } });
    this.folds = timeline.timelineGroups.items
      .flatMap((group) => (group.isCollapsed ? { row: group.index, hidden: group.count - 1 } : []))
      .sort((a, b) => a.row - b.row);
    this.total = this.stepsBefore(timeline.count);
    this.marker = this.stepsBefore(timeline.markerPosition);
  }

  range({ start, count }: Range): TimelineStep[] {
    if (count === 0) return [];
    const [first, last] = [this.rowOf(start), this.rowOf(start + count - 1)];
    const skipped = start - this.stepsBefore(first);
    return timelineSteps(this.design, { start: first, count: last - first + 1 }).slice(skipped, skipped + count);
  }

  private stepsBefore(row: number): number {
    return this.folds.reduce((sum, fold) => sum + (fold.row < row ? fold.hidden : 0), row);
  }

  private rowOf(step: number): number {
    return this.folds.reduce((row, fold) => (fold.row < row ? Math.max(fold.row, row - fold.hidden) : row), step);
  }
}
