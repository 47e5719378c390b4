import { z } from 'zod';

export interface RegimentFigure {
  readonly id: string;
  readonly name: string;
}

/** The layers of a scene that only a battle of regiments fills. */
export type FieldLayers = {
  readonly regiments: Readonly<Record<string, RegimentFigure>>;
};

export const NO_FIELD: FieldLayers = { regiments: {} };

/** One thing of each layer. */
export const FIELD_SHAPES: { [L in keyof FieldLayers]: z.ZodType<FieldLayers[L][string]> } = {
  regiments: z.object({ id: z.string(), name: z.string() }),
};
