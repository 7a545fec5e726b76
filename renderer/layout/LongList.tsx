import { clamp, useElementSize } from '@mantine/hooks';
import { useEffect, useEffectEvent, useId, useLayoutEffect, useRef, useState } from 'react';
import type { KeyboardEvent, ReactElement, ReactNode, SyntheticEvent } from 'react';
import { flushSync } from 'react-dom';
import { MAX_HEIGHT, rescale } from './long-scroll';

const SPARE_ROWS = 6;

interface Props {
  label: string;
  count: number;
  rowHeight: number;
  row(index: number): ReactNode;
  /** The row that the arrow keys move from. */
  active?: number;
  isSelected?(index: number): boolean;
  /** `adding` is a click with Shift, Ctrl or ⌘. */
  onPick(index: number, adding: boolean): void;
  onRange?(first: number, last: number): void;
  /** New rows come in at the top. Once the person has scrolled, what they read stays where it is. */
  growsAtTop?: boolean;
}

/** A list box that draws only the rows in sight, however many there are. */
export function LongList({
  label,
  count,
  rowHeight,
  row,
  active,
  isSelected,
  onPick,
  onRange,
  growsAtTop,
}: Props): ReactElement {
  const id = useId();
  const box = useRef<HTMLDivElement>(null);
  const { ref: frame, height } = useElementSize();
  // `top` is measured along all the rows, and `scrolled` along the scroll bar, which may be shorter.
  const [{ top, scrolled, seen }, setPlace] = useState({ top: 0, scrolled: 0, seen: count });
  const laidOut = Math.min(count * rowHeight, MAX_HEIGHT);
  const [rowsRange, barRange] = [Math.max(0, count * rowHeight - height), Math.max(0, laidOut - height)];

  function moveTo(position: number): void {
    if (!box.current) return;
    const next = clamp(position, 0, rowsRange);
    box.current.scrollTop = rescale(next, rowsRange, barRange);
    setPlace({ top: next, scrolled: box.current.scrollTop, seen: count });
  }

  function follow({ currentTarget: { scrollTop } }: SyntheticEvent): void {
    const step = scrollTop - scrolled;
    // A wheel moves the rows by its own distance. Only dragging the bar jumps.
    const near = Math.abs(step) < 4 * height && scrollTop > 0 && scrollTop < barRange;
    const next = clamp(near ? top + step : rescale(scrollTop, barRange, rowsRange), 0, rowsRange);
    // At once, or the rows would lag a frame behind the bar, and the end of the scroll would act on an old place.
    flushSync(() => setPlace({ top: next, scrolled: scrollTop, seen }));
  }

  function alignBar({ currentTarget: { scrollTop } }: SyntheticEvent): void {
    // At once, or on a busy machine `follow` would take the bar's move for the person's.
    if (rowsRange > barRange && scrollTop === scrolled) flushSync(() => moveTo(top));
  }

  const keepPlace = useEffectEvent(() => moveTo(growsAtTop && top > 0 ? top + (count - seen) * rowHeight : top));
  useLayoutEffect(() => keepPlace(), [count]);

  const reveal = (index: number): void => moveTo(clamp(top, (index + 1) * rowHeight - height, index * rowHeight));
  const keepInSight = useEffectEvent(() => void (active !== undefined && reveal(active)));
  useLayoutEffect(() => keepInSight(), [height]);

  function onKeyDown(event: KeyboardEvent): void {
    const [from, page] = [active ?? -1, Math.floor(height / rowHeight)];
    const moves = {
      ArrowDown: from + 1,
      ArrowUp: from - 1,
      PageDown: from + page,
      PageUp: from - page,
      Home: 0,
      End: count,
    };
    if (!(event.key in moves)) return;
    event.preventDefault();
    const index = clamp(moves[event.key as keyof typeof moves], 0, count - 1);
    reveal(index);
    onPick(index, event.shiftKey);
  }

  const first = clamp(Math.floor(top / rowHeight) - SPARE_ROWS, 0, count);
  const last = Math.min(count - 1, Math.ceil((top + height) / rowHeight) + SPARE_ROWS);
  const report = useEffectEvent(() => onRange?.(first, last));
  useEffect(() => report(), [first, last]);

  return (
    <div ref={frame} className="long-list-frame">
      <div
        ref={box}
        className="long-list"
        role="listbox"
        tabIndex={0}
        aria-label={label}
        aria-multiselectable={!!isSelected}
        aria-activedescendant={
          active !== undefined && active >= first && active <= last ? `${id}-${active}` : undefined
        }
        onScroll={follow}
        onScrollEnd={alignBar}
        onKeyDown={onKeyDown}
      >
        <div style={{ height: laidOut }}>
          {Array.from({ length: last - first + 1 }, (_, i) => first + i).map((index) => (
            <div
              key={growsAtTop ? count - index : index}
              id={`${id}-${index}`}
              role="option"
              aria-selected={isSelected?.(index) ?? index === active}
              data-active={index === active || undefined}
              aria-setsize={count}
              aria-posinset={index + 1}
              style={{ height: rowHeight, top: scrolled - top + index * rowHeight }}
              onClick={(event) => onPick(index, event.shiftKey || event.ctrlKey || event.metaKey)}
            >
              {row(index)}
            </div>
          ))}
        </div>
      </div>
    </div>
  );
}
