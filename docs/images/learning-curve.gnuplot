# In this folder: python3 ../../examples/train.py /tmp/policy.npy > learning-curve.csv
# and then: gnuplot learning-curve.gnuplot
set terminal pngcairo size 1000, 400 font "DejaVu Sans, 11" background "#ffffff"
set output "learning-curve.png"
set datafile separator ","
set multiplot layout 1, 2
set border 3 linecolor "#666666"
set tics nomirror out
set grid ytics linetype 1 linecolor "#e4e4e4"
set xlabel "seconds of training on one core, evaluations included"
set yrange [0:9]
set xrange [0:*]
data = "learning-curve.csv"

set title "Kills a minute"
set key top left reverse Left
plot data using "cpu_seconds":"kills" with linespoints lw 2.5 pt 7 ps 0.6 lc "#1f77d0" title "trained", \
     data using "cpu_seconds":"random_kills" with lines lw 2 dt 2 lc "#d9661f" title "random"

set title "Deaths a minute"
set key bottom left
plot data using "cpu_seconds":"deaths" with linespoints lw 2.5 pt 7 ps 0.6 lc "#1f77d0" title "trained", \
     data using "cpu_seconds":"random_deaths" with lines lw 2 dt 2 lc "#d9661f" title "random"
