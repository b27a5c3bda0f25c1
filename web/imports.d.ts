/** What the build makes of imports that are not scripts. Each address is relative to the script's. */

declare module "*.css";

declare module "*.svg" {
  const address: string;
  export default address;
}

/** A module bundled by itself, as an audio worklet must be. */
declare module "*?worklet" {
  const address: string;
  export default address;
}
