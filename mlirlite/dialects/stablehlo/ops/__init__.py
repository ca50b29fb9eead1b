"""StableHLO's ops, a file for each family. The numbers in comments, such as C3, are the specification's."""
