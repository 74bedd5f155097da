# %% [markdown]
# # RMS error
#
# The root mean square error is $\|e\|/\sqrt{m}$: square the $m$ residuals, take their mean, then the root. It is the
# size of a typical miss, in the units of the target.
#
# Wherever you see **Predict**, commit to an answer before you run the next cell.

# %%
import matplotlib.pyplot as plt
import numpy as np
import sympy as sp
from sklearn.datasets import load_diabetes

import workbook

# %% [markdown]
# ## In NumPy
#
# **Predict:** the residuals are $(1, -1, 3, -5)$. Is their RMS above or below their mean size, $2.5$? Which of the four
# measures change if every observation is listed twice?


# %%
def rms(e):
    return np.sqrt(np.mean(e**2))


e = np.array([1, -1, 3, -5])
for name, errors in [("once ", e), ("twice", np.tile(e, 2))]:
    sse = errors @ errors
    print(f"{name}  SSE {sse}  norm {np.sqrt(sse):.2f}  MSE {sse / len(errors)}  RMS {rms(errors)}")

# %% [markdown]
# The SSE and the norm grow with the number of rows. The RMS does not, so it can compare data sets of different sizes.
# It is never below the mean size, because squaring favours the large misses.
#
# ## Exactly, in SymPy
#
# Here is the RMS error of the best line through three points.

# %%
A = sp.Matrix([[1, 0], [1, 1], [1, 2]])
c = sp.Matrix([6, 0, 0])
best = A.solve_least_squares(c)
(c - A * best).norm() / sp.sqrt(3)

# %% [markdown]
# **Predict:** change the slope by $t$. Can any $t$ lower the error?

# %%
t = sp.Symbol("t", real=True)
e = c - A * (best + sp.Matrix([0, t]))
sp.sqrt(sp.expand(e.dot(e) / 3))

# %% [markdown]
# No: there is a term in $t^2$, and none in $t$. The least-squares weights are those with the least RMS error.
#
# ## One outlier
#
# **Predict:** twenty residuals all have size 1. One of them grows to 20. Roughly what are the RMS and the mean size now?

# %% alt="As one residual grows from 1 to 20, the RMS error rises from 1 to about 4.6, and the mean absolute error only to about 2."
sizes = np.linspace(1, 20, 60)
residuals = [np.append(np.ones(19), size) for size in sizes]

plt.figure(figsize=(6, 3.6))
plt.plot(sizes, [rms(e) for e in residuals], label="RMS error")
plt.plot(sizes, [np.abs(e).mean() for e in residuals], "--", label="mean absolute error")
plt.xlabel("size of the one large residual")
plt.ylabel("error over all twenty")
plt.ylim(bottom=0)
plt.legend()
plt.show()

# %% [markdown]
# ## Real data
#
# Which one measurement best predicts how far diabetes progresses in a year? There are ten, from 442 patients; `s1` to
# `s6` are blood tests. (Efron, Hastie, Johnstone and Tibshirani, *Least Angle Regression*, 2004, as bundled with
# scikit-learn.)
#
# An RMS error means little alone. Compare it with that of the constant model, which always predicts the mean.
#
# **Predict:** can a line do worse than the constant model, on the rows that it was fitted to?

# %% alt="Bars of RMS error for each feature alone. All are below the constant model's 77; bmi is the best at 62, and all ten together reach 53."
diabetes = load_diabetes(scaled=False)
c = diabetes.target


def best_rms(features):
    A = np.column_stack([np.ones(len(c)), features])
    return rms(c - A @ np.linalg.lstsq(A, c, rcond=None)[0])


constant = rms(c - c.mean())
errors = {name: best_rms(column) for name, column in zip(diabetes.feature_names, diabetes.data.T, strict=True)}
errors["all ten"] = best_rms(diabetes.data)
order = sorted(errors, key=errors.get)

plt.figure(figsize=(6, 4))
bars = plt.barh(order, [errors[name] for name in order])
plt.bar_label(bars, fmt="%.1f", padding=-28, color="white")
plt.axvline(constant, color="C1", linestyle="--")
plt.title(f"The constant model (dashed) has RMS error {constant:.1f}")
plt.xlabel("RMS error")
plt.show()

# %% [markdown]
# It cannot, since a flat line is one of its choices. The share of the constant model's *squared* error that a fit
# removes is called $R^2$:

# %%
print(f"R² with all ten features: {1 - (errors['all ten'] / constant) ** 2:.3f}")

# %% [markdown]
# ## Exercises
#
# Work on paper, type your answers between the quotes, and run the cell. Write a vector as `"[1, 2/3]"` and a matrix as
# `"[1 2; 3 4]"`; NumPy and SymPy values work too. Change the seed to draw another problem. If you are stuck, run
# `exercise.hints` in a new cell, and after that `exercise.solution`.

# %%
exercise = workbook.problem("rms", seed=1, level=1)
exercise

# %%
exercise.check(
    e="",
    rms="",
)

# %% [markdown]
# Now one at test standard. Give the RMS as a root, such as `sqrt(5/2)`, or to three significant digits.

# %%
exercise = workbook.problem("rms", seed=1, level=2)
exercise

# %%
exercise.check(
    e="",
    rms="",
)
