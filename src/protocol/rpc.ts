import type { z } from 'zod';

/** One thing that the page may ask of the engine. The engine checks every request against `params`. */
export interface Call<Params extends z.ZodType = z.ZodType, Result = unknown> {
  params: Params;
  /** Never set: it only carries the type. */
  result?: Result;
}

export type Calls = Record<string, Call>;

/** Curried so that the result type can be given while the parameters' type is inferred. */
export const call =
  <Result = void>() =>
  <Params extends z.ZodType>(params: Params): Call<Params, Result> => ({ params });

type ResultOf<C> = C extends Call<z.ZodType, infer Result> ? Result : never;

/** The calls as the page makes them. */
export type Api<C extends Calls> = {
  [Name in keyof C]: (params: z.input<C[Name]['params']>) => Promise<ResultOf<C[Name]>>;
};

/** The calls as the engine answers them. */
export type Handlers<C extends Calls> = {
  [Name in keyof C]: (params: z.output<C[Name]['params']>) => ResultOf<C[Name]> | Promise<ResultOf<C[Name]>>;
};
