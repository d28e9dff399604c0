from PyInstaller.utils.hooks import collect_data_files, collect_submodules

# The strategies would bring Hypothesis. A program that uses them imports them by name.
hiddenimports = collect_submodules("fastpuzzles", filter=lambda name: not name.endswith(".strategies"))
datas = collect_data_files("fastpuzzles", includes=["**/bred.txt", "_web/page/*"])
