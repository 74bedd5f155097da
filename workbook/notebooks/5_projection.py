# %% [markdown]
# # Projection
#
# The projection $p = Aw$ is the point of the column space of $A$ that is closest to $c$. The error $e = c - p$ is
# perpendicular to every column, so $A^Te = 0$, which is the normal equation $A^TAw = A^Tc$.
#
# Wherever you see **Predict**, commit to an answer before you run the next cell.

# %%
import matplotlib.pyplot as plt
import numpy as np
import sympy as sp
from sklearn.datasets import load_digits

import workbook

# %% [markdown]
# ## In NumPy
#
# With one column $a$, the normal equation gives $w = a^Tc/a^Ta$.
#
# **Predict:** project $c = (1, 3)$ onto the line through $a = (4, 2)$. Is $p$ longer or shorter than $a$?

# %% alt="The vector c, its projection p halfway along a, and the error e, which meets the line at a right angle."
a, c = np.array([4, 2]), np.array([1, 3])
w = (a @ c) / (a @ a)
p = w * a
print("w", w, "  p", p, "  e", c - p, "  aᵀe", a @ (c - p))

plt.figure(figsize=(5, 3.8))
plt.axline((0, 0), a, color="0.8", zorder=0)
origin = np.zeros(2)
for name, start, end, colour in [
    ("a", origin, a, "0.4"),
    ("c", origin, c, "C0"),
    ("p", origin, p, "C1"),
    ("e", p, c, "C2"),
]:
    plt.arrow(*start, *(end - start), width=0.025, length_includes_head=True, color=colour)
    plt.text(*(0.3 * start + 0.7 * end + [0.14, -0.22]), name, fontsize=14)
plt.gca().set(aspect="equal", xlim=(-0.5, 4.5), ylim=(-0.5, 3.5))
plt.show()

# %% [markdown]
# A plane works the same way. Keep the weights $w$ apart from the projection $p$: they do not even have the same number
# of entries.

# %%
A = np.array([[1, 0], [1, 1], [1, 2]])
c = np.array([6, 0, 0])
w = np.linalg.solve(A.T @ A, A.T @ c)
p = A @ w

print("w", w, "  p", p, "  e", c - p)
print("Aᵀe = 0:", np.allclose(A.T @ (c - p), 0))

# %% [markdown]
# ## Exactly, in SymPy
#
# When the columns are independent, one matrix projects every $c$: $P = A(A^TA)^{-1}A^T$.

# %%
A = sp.Matrix(A)
P = A * (A.T * A).inv() * A.T
P

# %% [markdown]
# **Predict:** what is $P^2$? What are the eigenvalues of $P$, and how often does each occur?

# %%
print("P² = P:", P**2 == P, "  Pᵀ = P:", P.is_symmetric())
print("eigenvalue: count", P.eigenvals())

# %% [markdown]
# Vectors in the plane stay as they are (eigenvalue 1), and those perpendicular to it vanish (eigenvalue 0).
#
# **Predict:** add a third column, the sum of the first two. Does the formula still work? Does $P$ change?

# %%
B = A.row_join(A[:, 0] + A[:, 1])
C = sp.Matrix.hstack(*B.columnspace())  # a basis of the column space

print("det BᵀB:", (B.T * B).det())
print("the same P, from a basis:", C * (C.T * C).inv() * C.T == P)

# %% [markdown]
# $B^TB$ has no inverse, but the plane is the same, and so is $p$. Only $w$ is no longer unique.
#
# ## Real data
#
# An $8 \times 8$ picture of a handwritten digit is a vector with 64 entries. We project one onto the span of other
# pictures. (Alpaydin and Kaynak's digits, from the UCI Machine Learning Repository, as bundled with scikit-learn.)
#
# **Predict:** as $A$ gains columns, can $\|e\|$ ever go up?

# %% alt="A handwritten 3 beside its projections onto 1, 3, 10 and 40 other digits. They look more and more like it, and the error falls."
digits = load_digits().data
c = digits[62]

figure, panels = plt.subplots(1, 5, figsize=(8, 2.3), layout="constrained")
for panel, n in zip(panels[:4], [1, 3, 10, 40], strict=True):
    A = digits[:n].T
    p = A @ np.linalg.lstsq(A, c, rcond=None)[0]
    panel.imshow(p.reshape(8, 8), cmap="gray_r", vmin=0, vmax=16)
    panel.set(title=f"p, with n = {n}", xlabel=f"‖e‖ = {np.linalg.norm(c - p):.1f}", xticks=[], yticks=[])
panels[4].imshow(c.reshape(8, 8), cmap="gray_r", vmin=0, vmax=16)
panels[4].set(title="c", xticks=[], yticks=[])
plt.show()

# %% [markdown]
# It cannot: the larger subspace still holds the old $p$. And Pythagoras holds in 64 dimensions as it does in two:

# %%
print(f"‖p‖² + ‖e‖² = {p @ p + (c - p) @ (c - p):.1f}   ‖c‖² = {c @ c:.1f}")

# %% [markdown]
# ## Exercises
#
# Work on paper, type your answers between the quotes, and run the cell. Write a vector as `"[1, 2/3]"` and a matrix as
# `"[1 2; 3 4]"`; NumPy and SymPy values work too. Change the seed to draw another problem. If you are stuck, run
# `exercise.hints` in a new cell, and after that `exercise.solution`.

# %%
exercise = workbook.problem("project", seed=1, level=2)
exercise

# %%
exercise.check(
    AtA="",
    Atc="",
    w="",
    p="",
    e="",
)

# %% [markdown]
# For the next one, first see whether the columns are independent.

# %%
exercise = workbook.problem("projection-matrix", seed=1, level=2)
exercise

# %%
exercise.check(
    P="",
)
