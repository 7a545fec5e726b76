/** A queue for each owner, served in turn, so that one who floods it starves nobody. */
export class FairQueue<T> {
  private readonly queues = new Map<string, T[]>();

  push(owner: string, item: T): void {
    if (!this.queues.get(owner)?.push(item)) this.queues.set(owner, [item]);
  }

  shift(): T | undefined {
    for (const [owner, queue] of this.queues) {
      const item = queue.shift();
      this.queues.delete(owner);
      if (queue.length > 0) this.queues.set(owner, queue);
      if (item !== undefined) return item;
    }
    return undefined;
  }

  remove(owner: string, item: T): boolean {
    const queue = this.queues.get(owner) ?? [];
    return queue.includes(item) && queue.splice(queue.indexOf(item), 1).length > 0;
  }
}
