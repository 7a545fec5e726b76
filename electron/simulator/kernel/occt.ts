import type { OpenCascadeInstance } from 'replicad-opencascadejs';

export type { TopoDS_Shape as Shape } from 'replicad-opencascadejs';

/** The kernel. It is set once `loadKernel` has finished. */
export let oc: OpenCascadeInstance;
let loading: Promise<void> | undefined;

async function instantiate(): Promise<void> {
  const { default: init } = await import('replicad-opencascadejs');
  // The kernel reports on standard output, which may be carrying a protocol.
  oc = await init({ print: () => undefined, printErr: () => undefined });
}

export const loadKernel = (): Promise<void> => (loading ??= instantiate());

/** Puts a new kernel in the old one's place. No shape of the old one can be used afterwards. */
export const renewKernel = (): Promise<void> => (loading = instantiate());

interface Allocator {
  ___libc_malloc(bytes: number): number;
  ___libc_free(address: number): void;
}

/** About how much of its memory the kernel has used: a large block is cut from the top of that. */
export function kernelBytes(): number {
  const allocator = oc as Partial<Allocator> | undefined;
  const top = (allocator?.___libc_malloc?.(2 ** 22) ?? 0) >>> 0;
  allocator?.___libc_free?.(top);
  return top;
}

/** Geometry that cannot be built as asked. */
export class GeometryError extends Error {}

/** The reason for a failure of the kernel, or undefined for any other error. */
export function geometryFault(error: unknown): string | undefined {
  if (error instanceof GeometryError) return error.message;
  if (error instanceof Error) return undefined;
  const [type, message] = oc.getExceptionMessage(error as Parameters<typeof oc.getExceptionMessage>[0]);
  return `The geometry could not be computed (${message || type}).`;
}
