from tests.kinds.oracles import close


def standardize(u, ddof, mean, centered, std, z):
    close(mean, u.mean())
    close(centered, u - u.mean())
    close(std, u.std(ddof=int(ddof)))
    close(z, (u - u.mean()) / u.std(ddof=int(ddof)))
