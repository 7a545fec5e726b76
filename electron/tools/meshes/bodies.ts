import { AppearanceSourceTypes, read, readAll } from '../../adsk';
import {
  appearanceChoice,
  appearanceFor,
  bodyRef,
  confirmDelete,
  cursor,
  defineTool,
  describeMeshBody,
  fail,
  findMeshBody,
  label,
  MESH_BODY,
  page,
  rename,
  setVisibility,
  withDependants,
  z,
} from '../kit';
import { meshText, nativeOf, recordMeshRemoval, rereadMesh } from './mesh-changes';

export const listMeshBodies = defineTool({
  name: 'fusion_list_mesh_bodies',
  description:
    'List every placed mesh body with its triangles, closedness, volume and box. An open mesh has no volume.',
  keywords: 'stl scan watertight meshes',
  input: { cursor },
  risk: 'read',
  run({ cursor: from }, context) {
    const { meshBodies: own, allOccurrences } = read(context.root, {
      meshBodies: { count: true },
      allOccurrences: { items: { meshBodies: true } },
    });
    const placed = allOccurrences.items.flatMap(({ meshBodies }) => meshBodies);
    return page('bodies', own.count + placed.length, from, ({ start, count }) => {
      const first = readAll(own.ref, MESH_BODY, { start, count });
      const rest = readAll(placed, MESH_BODY, { start: Math.max(0, start - own.count), count: count - first.length });
      return [...first, ...rest].map((row) => describeMeshBody(row, context.ids));
    });
  },
});

export const renameMeshBody = defineTool({
  name: 'fusion_rename_mesh_body',
  description: 'Rename a mesh body.',
  input: { body: bodyRef, name: label },
  risk: 'write',
  run: ({ body, name }, context) => rename(context, 'mesh body', findMeshBody(context, body), name),
});

export const setMeshBodyVisibility = defineTool({
  name: 'fusion_set_mesh_body_visibility',
  description: 'Show or hide a mesh body.',
  input: { body: bodyRef, visible: z.boolean() },
  risk: 'write',
  run: ({ body, visible }, context) => setVisibility(context, 'mesh body', findMeshBody(context, body), visible),
});

export const setMeshBodyAppearance = defineTool({
  name: 'fusion_set_mesh_body_appearance',
  description: 'Give a mesh body an appearance or a plain colour, or take its own off.',
  keywords: 'color paint finish look',
  input: { body: bodyRef, ...appearanceChoice },
  risk: 'write',
  run({ body, ...choice }, context) {
    const target = findMeshBody(context, body);
    const ownLook = (): string | undefined =>
      target.appearanceSourceType === AppearanceSourceTypes.MaterialAppearanceSource
        ? undefined
        : target.appearance?.name;
    const [was, wanted] = [ownLook(), appearanceFor(context, choice)];
    if (was !== wanted?.name) target.appearance = wanted;
    const { name } = target;
    const now = ownLook();
    if (wanted && now !== wanted.name)
      fail('no_effect', `Fusion did not change the look of ${name}.`, 'Nothing was changed.');
    if (now !== was)
      context.effects.notes.push(`Mesh body ${name}: ${was ?? 'no appearance'} → ${now ?? 'no appearance'}`);
    return { id: context.ids.of(target), name, appearance: now, changed: now !== was };
  },
});

export const deleteMeshBody = defineTool({
  name: 'fusion_delete_mesh_body',
  description: 'Delete a mesh body. A person approves it first.',
  keywords: 'remove erase',
  input: { body: bodyRef, confirm_delete: confirmDelete },
  risk: 'destructive',
  assess({ body }, context) {
    const row = read(findMeshBody(context, body), MESH_BODY);
    const details = context.isParametric ? [] : ['This design has no timeline to bring it back from.'];
    return {
      risk: 'destructive',
      summary: `Delete ${meshText(row)}.`,
      details,
      targets: [row],
      own: context.ids.isOwn(context.ids.of(row)),
    };
  },
  run({ body }, context) {
    const row = read(findMeshBody(context, body), MESH_BODY);
    const native = nativeOf(row.ref);
    const dependants = withDependants(context, () => {
      if (!context.isParametric) return void native.deleteMe();
      // A Remove feature leaves the features that once used the mesh intact.
      const removals = native.parentComponent.features.meshRemoveFeatures;
      removals.add(removals.createInput([native]));
    });
    if (rereadMesh(context, row))
      fail('operation_failed', 'Fusion did not delete the mesh body.', 'Nothing was changed.');
    return { deleted: recordMeshRemoval(context, row), ...dependants };
  },
});
