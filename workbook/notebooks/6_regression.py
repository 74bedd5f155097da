# %% [markdown]
# # Linear regression and the normal equation
#
# Put one observation in each row of $A$, with a column of ones first. Usually no $w$ solves $Aw = c$, so we project $c$
# onto the column space: $A^TA\hat w = A^Tc$.
#
# Wherever you see **Predict**, commit to an answer before you run the next cell.

# %%
from pathlib import Path
from tempfile import TemporaryDirectory

import matplotlib.pyplot as plt
import numpy as np
import sympy as sp
from sklearn.datasets import load_diabetes

import workbook

# %% [markdown]
# ## In NumPy
#
# **Predict:** estimate the intercept and the slope by eye. What will the residuals add up to?

# %% alt="Four points close to a rising line, each joined to it by a short vertical residual. The line passes through the point of means."
x = np.array([1, 2, 3, 4])
c = np.array([2.1, 3.9, 6.2, 7.8])
A = np.column_stack([np.ones(4), x])
w = np.linalg.lstsq(A, c, rcond=None)[0]
print("w", w, "  e", (c - A @ w).round(2))

plt.figure(figsize=(5.5, 3.8))
plt.plot(x, c, "o", markersize=4, label="observed")
plt.plot(x, A @ w, label="fitted")
plt.vlines(x, c, A @ w, color="0.3")
plt.plot(x.mean(), c.mean(), "k+", markersize=12, label="the means")
plt.xlabel("x")
plt.ylabel("c")
plt.legend()
plt.show()

# %% [markdown]
# They add up to zero, because $e$ is perpendicular to the column of ones. For the same reason the line passes through
# the means. Without an intercept, neither need be true.
#
# ## Exactly, in SymPy
#
# Form the normal equation, as you would on the test. Give SymPy decimals as text, so that it reads them exactly.

# %%
A = sp.Matrix([[1, each] for each in [1, 2, 3, 4]])
c = sp.Matrix([sp.Rational(each) for each in ["2.1", "3.9", "6.2", "7.8"]])
w = (A.T * A).solve(A.T * c)
sp.Eq(sp.MatMul(A.T * A, w), A.T * c, evaluate=False)

# %% [markdown]
# ## Real data: several features
#
# We predict how far diabetes progresses in a year from measurements of 442 patients.
# (Efron, Hastie, Johnstone and Tibshirani, *Least Angle Regression*, 2004, as bundled with scikit-learn.)
#
# `workbook.fit` builds the design matrix and solves the normal equation exactly. It reads a CSV file, such as one of
# your own, so we first save the data as one.
#
# **Predict:** `bmi` is the body mass index, `bp` the blood pressure, and `s3` the "good" cholesterol, HDL. What sign
# will each weight have?

# %%
diabetes = load_diabetes(scaled=False)
names = [*diabetes.feature_names, "progress"]
table = np.column_stack([diabetes.data, diabetes.target])

with TemporaryDirectory() as folder:
    file = Path(folder) / "diabetes.csv"
    np.savetxt(file, table, fmt="%g", delimiter=",", header=",".join(names), comments="")
    result = workbook.fit(file, "progress", features=["bmi", "bp", "s3"])
result

# %% alt="Left: observed against fitted progress, a wide cloud along the diagonal. Right: the residuals, scattered evenly about zero."
result.plot()

# %% [markdown]
# A weight is the change in the prediction for one unit of its feature, with the others held fixed. To compare features
# whose units differ, pass `standardize=True`.
#
# ## A redundant feature
#
# `workbook.fit` also takes columns by name.
#
# **Predict:** add a column that is twice `bmi`. What happens to the rank, to the RMS error, and to the weight of `bmi`?

# %%
columns = dict(zip(names, table.T, strict=True))
columns["twice bmi"] = 2 * columns["bmi"]
workbook.fit(columns, "progress", features=["bmi", "bp", "s3", "twice bmi"])

# %% [markdown]
# The column space is the same, so the predictions and the error are too. The old weight can now be shared between two
# columns in endless ways, and the shortest $w$ shares it 1 to 2.
#
# ## Why `lstsq`, and not the normal equation, in floating point
#
# Forming $A^TA$ squares the condition number. These points lie exactly on $1 + x + \dots + x^8$.
#
# **Predict:** every weight should be 1. How far off is each method?

# %%
x = np.arange(21.0)
A = np.vander(x, 9, increasing=True)
c = A.sum(axis=1)

methods = {
    "normal equation, in floats": np.linalg.solve(A.T @ A, A.T @ c),
    "lstsq, in floats": np.linalg.lstsq(A, c, rcond=None)[0],
    "normal equation, exactly": workbook.fit({"x": x, "c": c}, "c", degree=8).weights,
}
for name, weights in methods.items():
    print(f"{name}: off by {np.abs(np.subtract(weights, 1)).max():.0e}")

# %% [markdown]
# ## Exercises
#
# Work on paper, type your answers between the quotes, and run the cell. Write a vector as `"[1, 2/3]"` and a matrix as
# `"[1 2; 3 4]"`; NumPy and SymPy values work too. Change the seed to draw another problem. If you are stuck, run
# `exercise.hints` in a new cell, and after that `exercise.solution`.

# %%
exercise = workbook.problem("least-squares", seed=1, level=1)
exercise

# %%
exercise.check(
    AtA="",
    Atc="",
    w="",
)

# %% [markdown]
# Now one at test standard. If many weights fit equally well, any of them is right.

# %%
exercise = workbook.problem("least-squares", seed=1, level=2)
exercise

# %%
exercise.check(
    AtA="",
    Atc="",
    w="",
)
