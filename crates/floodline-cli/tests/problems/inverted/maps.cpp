// Walled maps with one start and a name, up to a closing line. Only the checks say what they hold.
#include "testlib.h"

int main(int count, char** arguments) {
    registerValidation(count, arguments);
    for (int cases = 1;; cases++) {
        const int rows = inf.readInt(0, 201, "R");
        inf.readSpace();
        const int columns = inf.readInt(0, 300, "C");
        inf.readEoln();
        if (rows == 0 && columns == 0) break;
        ensuref(cases <= 40 && rows >= 3 && columns >= 3 && rows % 2 == 1, "a size");
        int starts = 0;
        for (int row = 0; row < rows; row++) {
            const std::string line = inf.readToken("[^]+", "row");
            inf.readEoln();
            ensuref(int(line.size()) == columns, "a width");
            for (int column = 0; column < int(line.size()); column++) {
                const bool is_rim = row % (rows - 1 + (rows < 2)) == 0 || column == 0 || column == columns - 1;
                ensuref(line[column] == '#' || (!is_rim && (line[column] == '.' || line[column] == 'S')), "a cell");
                starts += line[column] == 'S';
            }
        }
        ensuref(starts == 1, "one start");
        const std::string name = inf.readToken("[a-z]+", "name");
        inf.readEoln();
        ensuref(!name.empty() && name.size() <= 777, "a length");
    }
    inf.readEof();
}
