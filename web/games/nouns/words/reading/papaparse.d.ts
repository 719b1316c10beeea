// The published types would bring Node's globals into the page.
declare module "papaparse" {
  type Options = { delimiter: string; newline: "\n"; preview: number; quoteChar?: string };
  const Papa: { parse(text: string, options: Options): { data: string[][]; errors: unknown[] } };
  export default Papa;
}
