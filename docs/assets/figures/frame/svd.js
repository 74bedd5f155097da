/** The full SVD of a 2×2 matrix, for the two figures that show one. */

import { apply, norm, quarterTurn, scale, singularTriples, TINY, unit } from "./arithmetic.js";

/**
 * The columns of U and of V. V is the smaller of the two possible turns, and U is completed where a σ is zero.
 * @param {number[][]} A
 */
export function fullSvd(A) {
  const [first, second] = singularTriples(A);
  const v1 = scale(first.v[0] < 0 ? -1 : 1, first.v);
  const vs = [v1, quarterTurn(v1)];
  const [image1, image2] = vs.map((v) => unit(apply(A, v)));
  const u1 = norm(image1) ? image1 : v1;
  const sigmas = [first.sigma, second.sigma];
  return {
    us: [u1, norm(image2) ? image2 : quarterTurn(u1)],
    vs,
    sigmas,
    rank: sigmas.filter((sigma) => sigma > TINY).length,
  };
}
