# %% [markdown]
# # Cross-validation
#
# A model's error on the rows that it was fitted to is too hopeful. So split the rows into $k$ folds. For each fold, fit
# on the *other* rows and test on that one. This course combines the folds by their mean RMS.
#
# Wherever you see **Predict**, commit to an answer before you run the next cell.

# %%
import matplotlib.pyplot as plt
import numpy as np
import sympy as sp
from sklearn.datasets import load_diabetes, load_iris

import workbook

# %% [markdown]
# ## In NumPy
#
# **Predict:** with six rows and three folds, how many fits are there, and on how many rows each? Which will be larger
# on average, the training RMS or the testing RMS?


# %%
def fold_errors(A, c, testing):
    """The training and testing RMS, when the rows marked True are held out."""
    w = np.linalg.lstsq(A[~testing], c[~testing], rcond=None)[0]
    e = c - A @ w
    return np.sqrt(np.mean(e[~testing] ** 2)), np.sqrt(np.mean(e[testing] ** 2))


x = np.array([0, 2, 0, 2, 0, 2])
c = np.array([1, 4, 3, 8, 2, 3])
folds = np.array([1, 1, 2, 2, 3, 3])
A = np.column_stack([np.ones(6, dtype=int), x])

errors = np.array([fold_errors(A, c, folds == fold) for fold in [1, 2, 3]])
print("training RMS", errors[:, 0].round(3), " mean", errors[:, 0].mean().round(3))
print("testing RMS ", errors[:, 1].round(3), " mean", errors[:, 1].mean().round(3))

# %% [markdown]
# One fold can test better than it trains, by luck. The mean is what to go by.
#
# ## Exactly, in SymPy
#
# Here is fold 1 as you would do it by hand. Its testing error is divided by its own 2 rows, not by all 6.

# %%
A, c = sp.Matrix(A), sp.Matrix(c)
w = A[2:, :].solve_least_squares(c[2:, :])
e = c[:2, :] - A[:2, :] * w

print("w", list(w), "  testing residuals", list(e))
e.norm() / sp.sqrt(2)

# %% [markdown]
# ## Real data: choosing a degree
#
# We predict an iris's sepal length from its petal length, using only 30 flowers.
# (Fisher, *The use of multiple measurements in taxonomic problems*, 1936, as bundled with scikit-learn.)
# `workbook.fit` shuffles the rows into folds and does all the fits.
#
# **Predict:** sketch the training RMS and the testing RMS against the degree of the polynomial.

# %% alt="Mean RMS against polynomial degree. Training error keeps falling; testing error is lowest at degree 2 and then climbs steeply."
flowers = load_iris().data[::5]
columns = {"petal length": flowers[:, 2], "sepal length": flowers[:, 0]}
degrees = range(9)
fits = [workbook.fit(columns, "sepal length", degree=degree, folds=5, seed=0) for degree in degrees]

plt.figure(figsize=(6, 3.6))
plt.plot(degrees, [fit.mean_test_rms for fit in fits], "o-", label="testing")
plt.plot(degrees, [fit.mean_train_rms for fit in fits], "s--", label="training")
plt.xlabel("degree")
plt.ylabel("mean RMS error (cm)")
plt.ylim(bottom=0)
plt.legend()
plt.show()

# %% [markdown]
# Training error can never rise with the degree, so it cannot choose one. On the left both errors are high: the model
# *underfits*. On the right they part: it *overfits*. Take the degree with the least testing error, and refit on all the
# rows. Try other seeds to see how firm that choice is.

# %%
chosen = min(fits, key=lambda fit: fit.mean_test_rms)
chosen

# %% alt="Three panels: a gently curved fit through the 30 flowers, its residuals about zero, and each fold's training and testing RMS."
chosen.plot()

# %% [markdown]
# ## Leakage
#
# Whatever is learned from data, be it a mean, a deviation or a choice of features, must be learned from the training
# rows alone.
#
# We take the disease progress of 50 diabetes patients, and make up 2,000 features of pure noise. Then we keep the ten
# that correlate best with the target. (Efron, Hastie, Johnstone and Tibshirani, *Least Angle Regression*, 2004, as
# bundled with scikit-learn.)
#
# **Predict:** noise predicts nothing. If the ten are chosen *before* the split, will cross-validation notice?

# %%
progress = load_diabetes().target[:50]
random = np.random.default_rng(0)
noise = random.normal(size=(50, 2000))
folds = random.permutation(50) % 5


def design(rows):
    """Ones, and the ten features that correlate best with the target on these rows."""
    centred = noise[rows] - noise[rows].mean(axis=0)
    scores = np.abs(progress[rows] @ centred) / np.linalg.norm(centred, axis=0)
    return np.column_stack([np.ones(50), noise[:, np.argsort(scores)[-10:]]])


designs = {
    "no features, only the mean": lambda fold: np.ones((50, 1)),
    "chosen on all rows (leaks)": lambda fold: design(np.arange(50)),
    "chosen on the training rows": lambda fold: design(folds != fold),
}
for name, design_for in designs.items():
    testing = [fold_errors(design_for(fold), progress, folds == fold)[1] for fold in range(5)]
    print(f"{name}: mean testing RMS {np.mean(testing):.1f}")

# %% [markdown]
# The leak makes noise look like a good model, because the testing rows helped to choose it. Done honestly, the same
# method is worse than guessing the mean. Standardizing before the split is a milder leak of the same kind.

# %% [markdown]
# ## Exercises
#
# Work on paper, type your answers between the quotes, and run the cell. Write a vector as `"[1, 2/3]"` and a matrix as
# `"[1 2; 3 4]"`; NumPy and SymPy values work too. Change the seed to draw another problem. If you are stuck, run
# `exercise.hints` in a new cell, and after that `exercise.solution`.

# %%
exercise = workbook.problem("k-fold", seed=1, level=1)
exercise

# %%
exercise.check(
    train_rms="",
    test_rms="",
)

# %% [markdown]
# Now one at test standard. To check a fold's weights too, add them by name: `w1="[1, 2]"`.

# %%
exercise = workbook.problem("k-fold", seed=1, level=2)
exercise

# %%
exercise.check(
    train_rms="",
    test_rms="",
)
