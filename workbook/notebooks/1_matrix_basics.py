# %% [markdown]
# # Matrix basics
#
# *Background.* Products, transposes and inverses, and why code should solve a system rather than invert its matrix.
#
# Wherever you see **Predict**, commit to an answer before you run the next cell.

# %%
import matplotlib.pyplot as plt
import numpy as np
import sympy as sp
from sklearn.datasets import load_linnerud

import workbook

# %% [markdown]
# ## In NumPy
#
# Entry $(i, j)$ of $AB$ is row $i$ of $A$ times column $j$ of $B$. NumPy writes this product `A @ B`.
#
# **Predict:** $B$ is the identity with its columns swapped. What does it do to $A$ from the right, and from the left?
# Is `A * B` either of those?

# %%
A = np.array([[1, 2], [3, 4]])
B = np.array([[0, 1], [1, 0]])

print("A @ B", A @ B, "B @ A", B @ A, "A * B", A * B, sep="\n")

# %% [markdown]
# From the right it swaps columns, and from the left rows, so the order matters. `A * B` only multiplies matching entries.
#
# Transposing and inverting both reverse the order of a product:

# %%
inv = np.linalg.inv

print("(AB)ᵀ = BᵀAᵀ:", np.array_equal((A @ B).T, B.T @ A.T))
print("(AB)⁻¹ = B⁻¹A⁻¹:", np.allclose(inv(A @ B), inv(B) @ inv(A)))
print("(AB)⁻¹ = A⁻¹B⁻¹:", np.allclose(inv(A @ B), inv(A) @ inv(B)))

# %% [markdown]
# ## Exactly, in SymPy
#
# SymPy keeps fractions and letters, so it gives what you would write by hand.
#
# **Predict:** for which $k$ does the matrix with rows $(1, 2)$ and $(3, k)$ have no inverse?

# %%
k = sp.Symbol("k")
M = sp.Matrix([[1, 2], [3, k]])
M.inv()

# %% [markdown]
# Every entry is divided by the determinant, $k - 6$. At $k = 6$ the second column is twice the first. At $k = 4$ we get
# the inverse of $A$:

# %%
M.subs(k, 4).inv()

# %% [markdown]
# ## `solve` against `inv`
#
# On paper, $Ax = b$ gives $x = A^{-1}b$. In floating point the two routes differ. The Hilbert matrix, with entries
# $1/(i + j - 1)$, makes a hard test, because its columns are nearly dependent: it is *ill-conditioned*.
#
# **Predict:** each route gives an $x$. Which leaves the smaller residual $\|Ax - b\|$, and by what factor at size 12?

# %% alt="Residual against matrix size, on a log scale. With inv it climbs by many powers of ten; with solve it stays at round-off level."
sizes = range(2, 13)
by_solve, by_inv = [], []
for n in sizes:
    H = 1 / (np.arange(n)[:, None] + np.arange(n) + 1)
    b = H @ np.ones(n)
    by_solve.append(np.linalg.norm(H @ np.linalg.solve(H, b) - b))
    by_inv.append(np.linalg.norm(H @ (inv(H) @ b) - b))

floor = 1e-17  # a log scale cannot show a residual of exactly 0
plt.figure(figsize=(6, 3.6))
plt.semilogy(sizes, np.maximum(by_inv, floor), "s-", label="inv(A) @ b")
plt.semilogy(sizes, np.maximum(by_solve, floor), "o-", label="solve(A, b)")
plt.xlabel("size of the Hilbert matrix")
plt.ylabel("residual ‖Ax − b‖")
plt.legend()
plt.show()

# %% [markdown]
# `solve` stays at round-off, and does less work too. But a small residual is not an accurate $x$. The true solution is
# all ones, and at size 12 only exact arithmetic finds it:

# %%
exact = sp.Matrix(12, 12, lambda i, j: sp.Rational(1, i + j + 1))

print(f"condition number: {np.linalg.cond(H):.0e}")
print("NumPy:", np.linalg.solve(H, b).round(2))
print("SymPy:", list(exact.solve(exact * sp.ones(12, 1))))

# %% [markdown]
# ## Real data
#
# Twenty men at a fitness club each did chin-ups, sit-ups and jumps. One row of $X$ is one man.
# (The Linnerud data, from Tenenhaus, *La régression PLS*, 1998, as bundled with scikit-learn.)
#
# **Predict:** $X$ is $20 \times 3$. What shapes are $X^TX$ and $XX^T$? Is $X^TX$ the covariance matrix?

# %%
X = load_linnerud().data
centred = X - X.mean(axis=0)

print("shapes:", (X.T @ X).shape, (X @ X.T).shape)
print("XᵀX", X.T @ X, sep="\n")
print("covariance", np.cov(X, rowvar=False).round(1), sep="\n")
print("centred, over m − 1", (centred.T @ centred / 19).round(1), sep="\n")

# %% [markdown]
# $X^TX$ holds the inner products of the columns. It becomes the covariance only after you centre them and divide by
# $m - 1$.

# %% [markdown]
# ## Exercises
#
# Work on paper, type your answers between the quotes, and run the cell. Write a vector as `"[1, 2/3]"` and a matrix as
# `"[1 2; 3 4]"`; NumPy and SymPy values work too. Change the seed to draw another problem. If you are stuck, run
# `exercise.hints` in a new cell, and after that `exercise.solution`.

# %%
exercise = workbook.problem("inverse", seed=1, level=1)
exercise

# %%
exercise.check(
    det="",
    inverse="",
)

# %% [markdown]
# Now a larger one. If a matrix has no inverse, answer `"none"`.

# %%
exercise = workbook.problem("inverse", seed=1, level=3)
exercise

# %%
exercise.check(
    det="",
    inverse="",
)
