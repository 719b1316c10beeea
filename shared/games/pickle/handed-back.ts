export const WHY_HANDED_BACK = {
  rowChanged: "that row changed",
  roundBegan: "a Pickle Round began",
  roundGone: "the Pickle Round is off",
};
