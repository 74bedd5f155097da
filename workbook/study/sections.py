"""Where the review pages explain each kind of problem."""

import re

from workbook.topics import TOPICS, topic_of_kinds

# Headings of the topic pages. A kind that is not listed points to the top of its topic's "What to know".
HEADINGS = {
    "Products": ["inner-and-outer", "matrix-arithmetic", "product-shapes"],
    "Which laws hold": ["matrix-laws"],
    "The inverse": ["inverse", "simplify-product", "solve-with-inverse"],
    "When there is no inverse": ["dependent-columns"],
    "Orthonormal columns": ["orthonormal-columns"],
    "The hypothesis function": ["hypothesis"],
    "One step": ["gradient-step", "recover-step"],
    "Choosing the learning rate": ["descent-convergence", "learning-rate"],
    "Why scaling the features helps": ["feature-scaling"],
    "Descent or the normal equation": ["descent-or-normal-equation"],
    "Eigenvalues and eigenvectors": ["eigenspace", "eigenvector-test"],
    "Diagonalizing": ["diagonalize", "from-eigenpairs", "matrix-power"],
    "When it can be done": ["defective-parameter"],
    "Symmetric matrices": ["orthogonal-diagonalization"],
    "Related matrices": ["eigenvalue-rules"],
    "Scale": ["z-score-facts"],
    "Shifts and changes of unit": ["shift-and-scale"],
    "A matrix, and new data": ["standardize-columns", "standardize-new-row"],
    "Scaling by the range": ["range-scaling"],
    "Covariance and correlation": ["correlation"],
    "Onto a column space": ["distance-to-subspace", "project"],
    "The projection matrix": ["is-projection-matrix", "projection-matrix"],
    "Two shortcuts": ["orthonormal-projection", "project-onto-complement", "project-onto-plane", "sum-of-projections"],
    "The design matrix": ["fit-from-table", "fit-several-features", "interpret-model"],
    "The normal equation": ["derive-normal-equation", "least-squares"],
    "What the residuals must do": ["line-through-means", "missing-observation", "residual-facts"],
    "Changing the columns": ["change-columns"],
    "Dependent columns": ["all-solutions", "redundant-feature"],
    "The definition": ["rms", "score-predictions"],
    "Four names for the same information": ["error-measures"],
    "Comparing models": ["best-explained-column"],
    "Against the constant model": ["r-squared"],
    "Units and outliers": ["units-and-outliers"],
    "Training error is optimistic": ["training-optimism"],
    "The k-fold procedure": ["k-fold", "leave-one-out", "one-fold"],
    "Counting": ["compare-schemes", "fold-sizes"],
    "Combining the folds": ["combine-folds"],
    "Choosing a model": ["choose-model"],
    "Leakage": ["spot-the-leak"],
    "The decomposition": ["is-it-an-svd", "svd-shapes"],
    "Finding it by hand": ["missing-singular-vector", "svd"],
    "The four subspaces": ["four-subspaces", "shape-from-null-spaces", "solvability", "subspaces-from-svd"],
    "Regression, one last time": ["svd-projector"],
    "SVDs you can see": ["singular-values-vs-eigenvalues", "special-svd"],
}
_HEADING_OF = {kind: heading for heading, kinds in HEADINGS.items() for kind in kinds}


def section_of(kind: str) -> dict[str, str]:
    topic, heading = topic_of_kinds()[kind], _HEADING_OF.get(kind)
    anchor = "-".join(re.findall(r"[\w-]+", (heading or "What to know").lower()))
    return {"topic": topic, "anchor": anchor, "title": heading or TOPICS[topic].title}
