/** A game stores a face by its place here, so add only at the end. */
export const FACES = [
  ..."🦊🦉🐸🐯🐼🐙🐧🦁🐨🐷🐵🐰🐻🐢🦄🐶🐱🐮🐭🐹🐺🐴🐔🦆",
  ..."🐝🦋🐞🐳🐬🐠🦈🦀🐊🐘🦏🐪🐑🦌🦅🦇🐗🦍🐡🦎🐍🦐🦃🐐",
];

/** The seats of a new game, for drawing them before it has been asked. */
export const FIRST_FACES = FACES.map((face) => ({ face }));
